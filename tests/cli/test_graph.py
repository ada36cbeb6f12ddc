"""`thorp graph`. Where Graphviz is installed, it is the judge of what a DOT file says."""
import html
import json
import re
import shutil
import subprocess
import unittest

from harness import SCHOOL, ToolTest

AWKWARD = ['say "hi"]; x', "back\\N\\", "<b>&amp;</b>", "**bold** `x` _y_", "#35; {a|b}", "direction TB", "end",
           "www.x.y", "1. one", "$$x$$", "fa:fa-user", "%%{init: {}}%%", "é → ¶ß"]


class Graph(ToolTest):
    def mermaid(self, *words):
        """The labels by node, and the edges as (from, label, to) by the nodes' first lines."""
        text = self.thorp("graph", *words, "--format", "mermaid").stdout
        labels = {name: [html.unescape(line.replace("#", "&#")) for line in label.split("<br>")]
                  for name, label in re.findall(r'^  (n\d+)[\[({]+"([^"]*)"[\])}]+:::\w+$', text, re.M)}
        edges = {(labels[start][0], label, labels[end][0])
                 for start, label, end in re.findall(r'^  (n\d+) [-.>x]+(?:\|"(.*)"\|)? (n\d+)$', text, re.M)}
        return sorted(lines[0] for lines in labels.values()), edges

    def laid_out(self, *words):
        dot = self.thorp("graph", *words).stdout
        done = subprocess.run(["dot", "-Tjson"], input=dot, capture_output=True, encoding="utf-8", check=True)
        return json.loads(done.stdout)["objects"]

    def write_awkward(self):
        self.write("content/village.json", {"choices": ["go"],
                                            "villagers": [{"id": name, "isEnabledBy": "go"} for name in AWKWARD]})

    def test_the_enabling_graph(self):
        nodes, edges = self.mermaid(SCHOOL)
        self.assertLessEqual({("lesson", "", "lesson.ask"), ("lesson.ask", "all enable", "fair"),
                              ("lunch.food_fight", "disables", "cafeteria"), ("exam.copy", "days since", "results"),
                              ("fair.help", "starts", "volcano"), ("volcano", "on gold", "fair.won"),
                              ("lunch.seconds", "enables", "crème brûlée")}, edges)
        self.assertNotIn("office.shrug", nodes)

    def test_the_part_around_an_item(self):
        def around(item, depth):
            return self.mermaid(SCHOOL, "--around", item, "--depth", depth)[0]

        self.assertEqual(around("destinations/cafeteria", 0), ["cafeteria"])
        self.assertEqual(around("destinations/cafeteria", 1), ["cafeteria", "lunch.food_fight", "office.apologise"])
        self.assertEqual(around("destinations/cafeteria", 2),
                         ["cafeteria", "lunch", "lunch.food_fight", "office", "office.apologise", "summons"])
        self.assertEqual(around("opportunities/summons", 1),
                         ["office.apologise", "office.shrug", "office.why", "summons"])
        self.assertEqual(around("choices/office.shrug", 1), ["office.shrug", "summons"])

    def test_a_scenario(self):
        edges = self.mermaid(SCHOOL, "volcano")[1]
        self.assertEqual({(start, end) for start, _, end in edges if "drag clay tray" in (start, end)},
                         {("clay/lump", "drag clay tray"), ("tray/bare", "drag clay tray"),
                          ("drag clay tray", "clay/used"), ("drag clay tray", "tray/cone")})

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_each_type_of_step_has_its_own_colour(self):
        colours = {node["class"]: node["fillcolor"] for node in self.laid_out(SCHOOL, "volcano")}
        self.assertEqual(set(colours), {"state", "none", "good", "warning", "error", "reset", "gold"})
        self.assertEqual(len(set(colours.values())), len(colours))

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_text_stays_text_in_dot(self):
        self.write_awkward()
        drawn = [next(part["text"] for part in node["_ldraw_"] if "text" in part) for node in self.laid_out("content")]
        self.assertEqual(sorted(drawn), sorted(AWKWARD + ["go"]))

    def test_text_stays_text_in_mermaid(self):
        self.write_awkward()
        self.assertEqual(self.mermaid("content")[0], sorted(AWKWARD + ["go"]))
        text = self.thorp("graph", "content", "--format", "mermaid").stdout
        for markup in ("<b>", "**", "`", "direction TB", "www.", "1. ", "$$", "fa:", "%%", "¶"):
            self.assertNotIn(markup, text)

    def test_more_edges_than_mermaid_takes_are_written_with_a_warning(self):
        def draw(edges, *options):
            locked = [{"id": f"c{i}", "isEnabledBy": "key"} for i in range(edges)]
            self.write("content/village.json", {"choices": [{"id": "key"}, *locked]})
            return self.thorp("graph", "content", *options)
        self.assertEqual(draw(500, "--format", "mermaid").stderr, "")
        done = draw(501, "--format", "mermaid")
        self.assertRegex(done.stderr, "501 edges.*over 500.*--around")
        self.assertEqual(done.stdout.count("-->"), 501)
        self.assertIn("lower --depth", draw(501, "--format", "mermaid", "--around", "choices/key").stderr)
        self.assertEqual(draw(501, "--format", "mermaid", "--around", "choices/c1", "--depth", 1).stderr, "")
        self.assertEqual(draw(501).stderr, "")

    def test_wrong_requests(self):
        misspelt = self.thorp("graph", SCHOOL, "--around", "opportunities/exams", status=1)
        self.assertIn('did you mean "exam"', misspelt.stderr)
        self.assertIn("must start with", self.thorp("graph", SCHOOL, "--around", "stats/energy", status=1).stderr)
        self.assertIn("no scenario", self.thorp("graph", SCHOOL, "geyser", status=1).stderr)
        self.thorp("graph", SCHOOL, "--depth", 1, status=2)
        self.thorp("graph", SCHOOL, "volcano", "--around", "choices/wave", status=2)
        self.thorp("graph", SCHOOL, "--format", "png", status=2)
