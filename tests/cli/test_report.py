"""How diagnostics look, in each form."""
import json
import os
import pty
import subprocess

from harness import THORP, ToolTest

TYPO = '{\n\t"villagers": [{"id": "bäcker", "name": "村", "txet": "Hello"}]\n}\n'
SIMILAR = {"villagers": ["baker", "Baker"]}


class Text(ToolTest):
    def test_has_the_place_the_line_a_caret_and_a_suggestion(self):
        self.write("c/a.json", TYPO)
        done = self.thorp("check", "c", status=1)
        heading, *rest = done.stderr.split("\n")
        self.assertRegex(heading, r'^c/a\.json:2:46: error: .*"txet".* \[unknown-field\]$')
        self.assertEqual(rest, ['    2 |     "villagers": [{"id": "bäcker", "name": "村", "txet": "Hello"}]',
                                '      |                                                  ^~~~~~',
                                '      = help: did you mean "text"?', "", "1 error", ""])
        self.assertEqual(done.stdout, "")

    def test_shows_the_second_place(self):
        self.write("c/a.json", '{"villagers": ["baker"]}')
        self.write("c/b.json", '\n{"villagers": ["baker"]}')
        self.assertRegex(self.thorp("check", "c", status=1).stderr,
                         r"^c/b.json:2:16: error: .*\n.*\n.*\nc/a.json:1:16: note: .*\n    1 \| ")

    def test_places_hold_in_every_encoding_and_line_end(self):
        for encoding, line_end in [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]:
            self.write("c/a.json", TYPO.replace("\n", line_end).replace("村", "😀").encode(encoding))
            self.assertEqual([(entry["line"], entry["column"]) for entry in self.check("c", status=1)], [(2, 46)])

    def test_content_cannot_steer_the_terminal(self):
        self.write("c/\x1b[31m\n.json", '{"\\u001b[2J\\n\u202e": 1} // \x1b]0;title\x07')
        shown = self.thorp("check", "c", status=1).stderr
        self.assertRegex(shown, r"^c/␛\[31m␊\.json:1:2: error: ")
        self.assertNotRegex(shown, "[\x1b\x07\u202e]")

    def on_a_terminal(self, **environment):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run([THORP, "check", "c"], cwd=self.dir, stderr=theirs, env={**os.environ, **environment})
        os.close(theirs)
        return os.read(ours, 4096).decode()

    def test_has_colour_on_a_terminal_unless_that_is_declined(self):
        self.write("c/a.json", TYPO)
        self.assertIn("\x1b[1;31merror:", self.on_a_terminal(NO_COLOR=""))
        self.assertNotIn("\x1b", self.on_a_terminal(NO_COLOR="1"))

    def test_a_flood_is_cut_with_a_count_and_is_the_same_on_any_threads(self):
        choices = [f"choice.{n}" for n in range(1000)]
        self.write("c/a.json", json.dumps({"choices": choices, "villagers": [
            {"id": f"v{n}", "isEnabledBy": [f"choise.{n}.{k}" for k in range(100)]} for n in range(1000)]}))
        shown = self.thorp("check", "c", "--threads", "1", status=1).stderr
        self.assertEqual(shown.count(": error: "), 100)
        self.assertIn("\n100000 errors; 99900 more than are shown", shown)
        self.assertLess(max(map(len, shown.split("\n"))), 210)
        self.assertEqual(shown, self.thorp("check", "c", "--threads", "5", status=1).stderr)
        self.assertEqual(self.thorp("check", "c", "--format", "json", status=1).stdout.count('"severity"'), 100000)


class Warnings(ToolTest):
    def test_fail_only_with_werror(self):
        self.write("c/a.json", SIMILAR)
        self.assertEqual([entry["severity"] for entry in self.check("c")], ["warning"])
        self.assertEqual([entry["severity"] for entry in self.check("c", "--werror", status=1)], ["error"])
        self.thorp("bake", "c", "-o", "out.pack", "--werror", status=1)
        self.assertFalse((self.dir / "out.pack").exists())

    def test_are_not_shown_by_commands_that_only_play(self):
        self.write("c/a.json", SIMILAR)
        self.assertEqual(self.thorp("play", "c", "--json", "--script", "-", stdin="day\n").stderr, "")
        self.write("c/b.json", TYPO)
        shown = self.thorp("play", "c", "--json", "--script", "-", status=1).stderr
        self.assertIn("[unknown-field]", shown)
        self.assertNotIn("warning", shown)


class Sarif(ToolTest):
    def run_of(self, folder, status):
        log = json.loads(self.thorp("check", folder, "--format", "sarif", status=status).stdout)
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        return run

    def test_a_result_has_its_rule_and_its_places(self):
        self.write("c/a é#.json", '{"villagers": ["{0}", "{0}"]}')
        run = self.run_of("c", 1)
        (result,) = run["results"]
        self.assertEqual((run["columnKind"], result["level"]), ("unicodeCodePoints", "error"))
        self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
        self.assertIn('"{{0}}"', result["message"]["text"])
        self.assertEqual([place["physicalLocation"] for place in result["locations"] + result["relatedLocations"]],
                         [{"artifactLocation": {"uri": "c/a%20%C3%A9%23.json"},
                           "region": {"startLine": 1, "startColumn": column, "endLine": 1, "endColumn": column + 5}}
                          for column in (23, 16)])

    def test_a_region_covers_what_is_wrong(self):
        for line, wrong in [('{"villagers": [{"id": "村", "t\\"é😀": 1}]}', '"t\\"é😀"'),
                            ('{"villagers": [{"id": "a", "weekdays": [12.5]}]}', "12.5"),
                            ('{"villagers": [{"name": "a"}]}', "{"),
                            ('{"villagers": ["open\\', None)]:
            self.write("c/a.json", f"\n{line}\n\n")
            region = self.run_of("c", 1)["results"][0]["locations"][0]["physicalLocation"]["region"]
            self.assertEqual((region["startLine"], region["endLine"]), (2, 2))
            self.assertLessEqual(region["endColumn"], len(line) + 1)
            if wrong:
                self.assertEqual(line[region["startColumn"] - 1:region["endColumn"] - 1], wrong)

    def test_each_rule_has_the_texts_that_github_requires(self):
        self.write("c/a.json", {"villagers": ["baker"]})
        for rule in self.run_of("c", 0)["tool"]["driver"]["rules"]:
            texts = {rule[key]["text"] for key in ("shortDescription", "fullDescription", "help")}
            self.assertEqual(len(texts), 3, rule["id"])
            self.assertTrue(all(0 < len(text) <= 1000 for text in texts), rule["id"])
            self.assertEqual("`allow`" in rule["help"]["text"], rule["defaultConfiguration"]["level"] == "warning")

    def test_an_absolute_path_is_a_file_uri(self):
        path = self.write("c/a b.json", TYPO)
        place = self.run_of(path.parent, 1)["results"][0]["locations"][0]
        self.assertEqual(place["physicalLocation"]["artifactLocation"]["uri"], path.as_uri())

    def test_clean_content_has_an_empty_list(self):
        self.write("c/a.json", {"villagers": ["baker"]})
        self.assertEqual(self.run_of("c", 0)["results"], [])
