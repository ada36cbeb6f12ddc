"""What is claimed of the sample game in content/."""
import calendar
import json
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ToolTest

SAMPLE = ROOT / "content"
ENDING = (ROOT / "tests/sample/ending.play").read_text("utf-8").splitlines()
ENDINGS = ["ending_together", "ending_sea", "ending_late", "ending_teatime"]
# The sample has one phase a day and flat conversations, is all JSON, is no add-on, and needs no code of the game's.
# Other tests' content uses these.
NOT_IN_THE_SAMPLE = {"all", "any", "at", "cast", "condition", "conditions", "costs", "days", "destination",
                     "forEachVillager", "not", "outcomes", "phases", "present", "priority", "schedules", "speakers",
                     "timesMade", "topics", "when", "sheets", "extends", "patches", "append", "remove", "setByGame",
                     "madeByGame"}


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from objects_in(child)


def written_objects():
    for path in SAMPLE.rglob("*.json"):
        yield from objects_in(json.loads(re.sub(r"(?m)^\s*//.*", "", path.read_text("utf-8"))))


class Sample(ToolTest):
    def test_bakes_without_a_warning_and_is_large_enough(self):
        done = self.thorp("bake", SAMPLE, "-o", "game.pack", "--werror")
        self.assertIn("fr 100%", done.stdout + done.stderr)
        databases = json.loads(self.thorp("dump", "game.pack").stdout)["databases"]
        for name, least in {"villagers": 8, "destinations": 5, "opportunities": 60, "chapters": 3,
                            "keepsakes": 1}.items():
            self.assertGreaterEqual(len(databases[name]["records"]), least, name)

    def test_uses_every_field_of_the_format(self):
        schema = json.loads(self.thorp("schema").stdout)
        known = {name for entry in objects_in(schema) for name in entry.get("properties", {})}
        used = {key for entry in written_objects() for key in entry}
        months = {name.lower() for name in calendar.month_name}
        # A game with no earlier release has removed nothing.
        self.assertEqual(known - used - months - NOT_IN_THE_SAMPLE, {"removed"})

    def test_uses_every_field_type_and_message_type(self):
        written = list(written_objects())
        types = [kind for entry in written for kind in entry.get("fields", {}).values()]
        self.assertLessEqual({"int", "float", "bool", "string", "text", "asset", "villagers"},
                             {kind.rstrip("[]?") for kind in types})
        self.assertLessEqual({"]", "?"}, {kind[-1] for kind in types})
        self.assertLessEqual({"none", "good", "warning", "error", "reset", "gold"},
                             {entry.get("messageType") for entry in written})

    def test_the_only_placeholder_is_the_player(self):
        self.thorp("strings", SAMPLE, "-o", "game.pot")
        texts = re.sub(r"(?m)^#.*", "", (self.dir / "game.pot").read_text("utf-8"))
        self.assertEqual(set(re.findall(r"\{\{|\{.*?\}", texts)), {"{player}", "{{"})

    def test_random_play_reaches_all_of_it_and_always_one_ending(self):
        report = json.loads(self.thorp("simulate", SAMPLE, "--json", "--runs", 150, "--days", 90, "--min-coverage", 100,
                                       "--ending", "the_end.stay,the_end.go").stdout)
        self.assertEqual(report["finished"]["runs"], 150)
        self.assertEqual(sum(row["seen"]["runs"] for row in report["opportunities"] if row["id"] in ENDINGS), 150)
        self.assertEqual([row["id"] for row in report["choices"] if not row["made"]["runs"]], [])
        self.assertEqual([row["id"] for row in report["scenarios"] if row["won"]["runs"]], ["tea", "clock"])

    def test_the_script_reaches_the_happiest_ending_in_both_languages(self):
        for locale in ([], ["--locale", "fr"]):
            answers = self.play(SAMPLE, ENDING, "--seed", "teatime", *locale)
            self.assertNotIn("refused", [answer["event"] for answer in answers])
            self.assertIn("ending_together", [answer.get("opportunity") for answer in answers])
            self.assertEqual(answers[-1]["choice"], "the_end.stay")
        shown = self.thorp("play", SAMPLE, "--seed", "teatime", "--locale", "fr", "--script", "-",
                           stdin="\n".join(ENDING)).stdout
        self.assertIn("sur une tasse. FIN", shown)

    @unittest.skipUnless(shutil.which("msgcmp"), "needs gettext")
    def test_gettext_finds_the_translation_whole(self):
        self.thorp("strings", SAMPLE, "-o", "game.pot")
        french = SAMPLE / "locales/fr.po"
        for command in (["msgcmp", french, "game.pot"], ["msgfmt", "--check", "-o", "fr.mo", french]):
            done = subprocess.run(command, cwd=self.dir, capture_output=True, text=True)
            self.assertEqual(done.returncode, 0, done.stderr)
