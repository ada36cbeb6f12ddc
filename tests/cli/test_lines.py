"""Lines' IDs and fields, thorp tag, and what translators and actors are given."""
import csv
import io
import json
import re

from harness import ToolTest

VILLAGE = {
    "project": {"thorp": "1.1"},
    "databases": [{"id": "lines",
                   "fields": {"mood": "string?", "takes": "int[]", "to": "villagers?", "aside": "text?"}}],
    "placeholders": [{"id": "eggs", "type": "int", "notes": "Found today."}, {"id": "gender", "values": ["f", "m"]}],
    "villagers": ["maren"],
    "destinations": [{"id": "pier", "spawnpoints": ["end"]}],
    "opportunities": [{"id": "z", "destinations": ["pier"], "lines": ["1"], "notes": "Speaker: unseen\nAt dawn.",
                       "choices": [
        {"id": "y", "text": "2", "lines": ["3"], "choices": [{"id": "x", "text": "4"}]},
        {"id": "w", "text": "5", "lines": [
            {"id": "maren_014", "speaker": "maren", "mood": "=glad", "takes": [-1, 2], "to": "maren", "aside": "Hm.",
             "notes": 'She says "so",\nslowly.', "text": "- {eggs, plural, one {An egg} other {# eggs}}"}]}]}],
}
UNTAGGED = '''// Café 🥚
{"choices": [{"id": "nod.é", "lines": [ "Yes." /* ! */, {"text": "Yes."}, {"ID": null, "text": "No."},
\t{
\t\t"text": "Well.", // slowly
\t},
\t{"id": "kept", "text": "So."}]}, {"id": "頷", "lines": "Yes."}]}
'''
TAGGED = '''// Café 🥚
{"choices": [{"id": "nod.é", "lines": [ {"id": "nod_#", "text": "Yes."} /* ! */, {"id": "nod_#", "text": "Yes."}, \
{"ID": "nod_#", "text": "No."},
\t{
\t\t"id": "nod_#",
\t\t"text": "Well.", // slowly
\t},
\t{"id": "kept", "text": "So."}]}, {"id": "頷", "lines": {"id": "line_#", "text": "Yes."}}]}
'''


class Lines(ToolTest):
    def test_the_template_reads_in_order_and_explains(self):
        self.write("game/village.json", VILLAGE)
        template = self.thorp("strings", "game").stdout
        self.assertEqual(re.findall(r'^msgid "(.)', template, re.M)[1:], list("12345-H"))
        self.assertIn("# {gender}: one of f, m\n", template)
        self.assertIn("\n#. Note: Speaker: unseen\n#. At dawn.\n", template)
        self.assertIn('\n#. Speaker: maren\n#. She says "so",\n#. slowly.\n#. {eggs}: a number; Found today.\n'
                      '#: village.json\nmsgctxt "lines/maren_014/text"\n', template)
        self.assertIn('msgctxt "lines/maren_014/aside"', template)

    def test_the_recording_script(self):
        self.write("game/village.json", VILLAGE)
        script = self.thorp("strings", "game", "--format", "csv").stdout
        rows = list(csv.reader(io.StringIO(script)))
        self.assertEqual(rows[0], ["\ufeffid", "speaker", "text", "notes", "aside", "mood", "takes", "to"])
        self.assertEqual(rows[2], ["choices/y/text", "", "2", "", "", "", "", ""])
        self.assertEqual(rows[6:], [["maren_014", "maren", "'- {eggs, plural, one {An egg} other {# eggs}}",
                                     'She says "so",\nslowly.', "Hm.", "'=glad", "'-1, 2", "maren"]])

    def test_no_cell_is_a_formula(self):
        texts = ["=1+1", "+1", "-1", "@a", "\t=1", " =1"]
        self.write("game/village.json", {"choices": [{"id": "a", "lines": texts + ["a=1"]}]})
        rows = list(csv.reader(io.StringIO(self.thorp("strings", "game", "--format", "csv").stdout)))
        self.assertEqual([row[2] for row in rows[1:]], [f"'{text}" for text in texts] + ["a=1"])

    def test_none_of_it_changes_the_rules(self):
        plain = json.loads(json.dumps(VILLAGE))
        del plain["databases"], plain["placeholders"]
        plain["opportunities"][0]["choices"][1]["lines"] = [{"speaker": "maren", "text": "An egg."}]
        self.write("plain/village.json", plain)
        self.write("game/village.json", VILLAGE)
        before, after = (json.loads(self.thorp("dump", folder).stdout) for folder in ("plain", "game"))
        self.assertEqual(after["rulesHash"], before["rulesHash"])
        self.assertEqual(list(after["databases"]), list(before["databases"]))

    def test_older_content_keeps_its_own_databases_of_these_names(self):
        path = self.write("game/village.json", {
            "databases": ["lines", "placeholders"], "lines": [{"id": "a", "text": "{who}"}], "placeholders": ["b"],
            "choices": [{"id": "nod", "lines": ["Yes."]}]})
        self.assertEqual(self.check("game"), [])
        databases = json.loads(self.thorp("dump", "game").stdout)["databases"]
        self.assertEqual([databases[name]["records"][0]["id"] for name in ("lines", "placeholders")], ["a", "b"])
        before = path.read_bytes()
        self.assertIn('of its own named "lines"', self.thorp("tag", "game", status=1).stderr)
        self.assertEqual(path.read_bytes(), before)


class Tagging(ToolTest):
    def test_only_the_ids_are_added(self):
        for mark, encoding, end in (("", "utf-8", "\n"), ("\ufeff", "utf-8", "\r\n"), ("", "utf-8", "\r"),
                                    ("\ufeff", "utf-16-le", "\r\n"), ("\ufeff", "utf-16-be", "\n")):
            with self.subTest(encoding=encoding, end=end):
                path = self.write("game/village.json", (mark + UNTAGGED.replace("\n", end)).encode(encoding))
                self.assertEqual(self.thorp("tag", "game").stdout, "Tagged game/village.json\n")
                tagged = path.read_bytes()
                self.assertEqual(re.sub(r"_[0-9a-f]{6}", "_#", tagged.decode(encoding)),
                                 mark + TAGGED.replace("\n", end))
                self.assertEqual(self.thorp("tag", "game").stdout, "No file needs a change.\n")
                self.assertEqual(path.read_bytes(), tagged)

    def test_an_error_anywhere_changes_nothing(self):
        path = self.write("game/a.json", UNTAGGED)
        self.write("game/b.json", {"choices": [{"id": "b", "lines": [{"speaker": "nobody", "text": "Hm."}]}]})
        self.assertIn("nobody", self.thorp("tag", "game", status=1).stderr)
        self.assertEqual(path.read_bytes(), UNTAGGED.encode())

    def test_an_id_that_a_translation_has_is_not_given_again(self):
        def tag():
            path = self.write("game/a.json", {"choices": [{"id": "nod", "lines": ["Yes."]}]})
            self.thorp("tag", "game")
            return json.loads(path.read_text())["choices"][0]["lines"][0]["id"]

        first = tag()
        self.assertEqual(tag(), first)
        self.write("game/locales/fr.po", f'#~ msgctxt "lines/{first}/text"\n#~ msgid "Yes."\n#~ msgstr "Oui."\n')
        self.assertNotEqual(tag(), first)
