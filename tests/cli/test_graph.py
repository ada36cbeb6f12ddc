"""`thorp graph`. Where Graphviz is installed, it is the judge of what a DOT file says."""
import html
import json
import re
import shutil
import subprocess
import unittest

from harness import SCHOOL, ToolTest
from quay import QUAY

AWKWARD = ['say "hi"]; x', "back\\N\\", "<b>&amp;</b>", "**bold** `x` _y_", "#35; {a|b}", "direction TB", "end",
           "www.x.y", "1. one", "$$x$$", "fa:fa-user", "%%{init: {}}%%", "é → ¶ß"]


class Graph(ToolTest):
    def drawn(self, *words):
        """The lines of each node by its name, and the edges as (from, arrow, label, to)."""
        text = self.thorp("graph", *words, "--format", "mermaid").stdout
        labels = {name: [html.unescape(line.replace("#", "&#")) for line in label.split("<br>")]
                  for name, label in re.findall(r'^  (n\d+)[\[({]+"([^"]*)"[\])}]+:::\w+$', text, re.M)}
        return labels, re.findall(r'^  (n\d+) ([-.>x]+)(?:\|"(.*)"\|)? (n\d+)$', text, re.M)

    def mermaid(self, *words):
        """The nodes, and the edges as (from, label, to), by the nodes' first lines."""
        labels, edges = self.drawn(*words)
        return (sorted(lines[0] for lines in labels.values()),
                {(labels[start][0], label, labels[end][0]) for start, _, label, end in edges})

    def outline(self, owner):
        """A conversation as indented text, in which ^ is an arrow to what is drawn elsewhere."""
        labels, edges = self.drawn("content", "--conversation", owner)

        def rows(node, indent):
            yield indent + " | ".join(labels[node])
            for start, arrow, _, end in edges:
                if start == node:
                    yield from rows(end, indent + " ") if arrow == "-->" else [f"{indent} ^{labels[end][0]}"]
        return list(rows("n0", ""))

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

    def test_time_and_talk_in_the_enabling_graph(self):
        self.write("content/village.json", QUAY)
        self.assertEqual(self.mermaid("content")[1], {
            ("pay", "disables", "fair"), ("fair", "fails", "known"), ("fair", "fails", "ann.work"),
            ("gift", "times made", "known"), ("known", "in an effect", "gift"), ("gift", "days since", "wake"),
            ("ann", "", "gift"), ("ann", "follows", "ann.work"), ("pier", "place of", "ann.work"),
            ("row", "", "ask"), ("ask", "follow-up", "why"), ("ask", "follow-up", "pay"),
            ("why", "follow-up", "why"), ("why", "follow-up", "pay")})
        self.assertIn(["wake", "dayStart"], self.drawn("content")[0].values())
        self.assertLessEqual({("ann", "topic", "nets"), ("gift", "outcome", "thanks")},
                             self.mermaid("content", "--around", "villagers/ann")[1]
                             | self.mermaid("content", "--around", "choices/thanks")[1])

    def test_a_conversation_is_a_tree(self):
        self.write("content/village.json", QUAY)
        self.assertEqual(self.outline("opportunities/row"), [
            "row | if phases: dusk | villager: ann | cast: bo | bo: “You again.”",
            " top menu",
            "  ask",
            "   menu",
            "    why | once",
            "     ^menu",
            "    pay | if trust ≤ 8 | costs 5 × coins, 1 × trust | then: end",
            "    back | then: top",
            "  leave | then: defer"])
        self.assertEqual(self.outline("villagers/ann"), [
            "ann",
            " topics",
            "  nets | if at: pier | “Torn again.” | …if present: bo and phases: dusk",
            " top menu",
            "  gift | Here. | once a day, per villager | costs 1 × coins | trust +5 if known | then: stay",
            "   outcomes",
            "    shrug",
            "    thanks | if speakers: ann | priority 1 | then: end"])

    def test_nested_conditions_keep_their_meaning(self):
        either = {"any": [{"clock": "day", "atMost": 2}, {"weekdays": ["mon"], "monthDays": [1]}]}
        self.write("content/village.json", {"project": {"thorp": "1.1"},
                                            "villagers": [{"id": "ann", "requires": [{"not": either}]}]})
        self.assertEqual(self.outline("villagers/ann")[0].replace(" | ", " "),
                         "ann if not (day ≤ 2 or (weekdays: Monday and monthDays: 1))")

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_text_stays_text_in_a_conversation(self):
        texts = [text.replace("{", "{{") for text in AWKWARD]
        self.write("content/village.json", {"project": {"thorp": "1.1"}, "villagers": [
            {"id": "ann", "choices": [{"id": f"c{i}", "text": text} for i, text in enumerate(texts)]}]})
        words = ("content", "--conversation", "villagers/ann")
        in_dot = [[part["text"] for part in node["_ldraw_"] if "text" in part] for node in self.laid_out(*words)]
        self.assertEqual([lines[1] for lines in in_dot[2:]], AWKWARD)
        self.assertEqual(list(self.drawn(*words)[0].values()), in_dot)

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
        self.assertIn("villagers/", self.thorp("graph", SCHOOL, "--conversation", "choices/wave", status=1).stderr)
        self.assertIn('"exam"', self.thorp("graph", SCHOOL, "--conversation", "opportunities/exams", status=1).stderr)
        self.thorp("graph", SCHOOL, "volcano", "--conversation", "opportunities/exam", status=2)
        self.thorp("graph", SCHOOL, "--depth", 1, status=2)
        self.thorp("graph", SCHOOL, "volcano", "--around", "choices/wave", status=2)
        self.thorp("graph", SCHOOL, "--format", "png", status=2)
