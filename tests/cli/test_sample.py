"""What is claimed of the sample game in content/."""
import calendar
import csv
import json
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ToolTest

SAMPLE = ROOT / "content"
ENDING = (ROOT / "tests/sample/ending.play").read_text("utf-8").splitlines()
ENDINGS = ["ending_together", "ending_sea", "ending_late", "ending_teatime"]
ADD_ONS = [SAMPLE / "add-ons/upper-fidget", SAMPLE / "add-ons/talking-deputy"]
# It needs no code of the game's, and with no earlier release it has removed nothing.
NOT_IN_THE_SAMPLE = {"setByGame", "madeByGame", "removed"}


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from objects_in(child)


def depth_of(record):
    """How many menus follow one another under it."""
    return max((1 + depth_of(choice) for choice in record.get("choices", []) if isinstance(choice, dict)), default=0)


class Sample(ToolTest):
    def written_objects(self, folder=SAMPLE, *options):
        """All that its own files hold, read as JSON."""
        self.thorp("convert", folder, "--to", "json", "-o", folder.name, *options)
        copy = self.dir / folder.name
        return [entry for path in copy.rglob("*.json")
                for entry in objects_in(json.loads(re.sub(r"(?m)^\s*//.*", "", path.read_text("utf-8"))))]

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
        self.thorp("bake", SAMPLE, "-o", "game.pack")
        written = self.written_objects()
        for add_on in ADD_ONS:
            written += self.written_objects(add_on, "--base", "game.pack")
        used = {key for entry in written for key in entry}
        months = {name.lower() for name in calendar.month_name}
        self.assertEqual(known - used - months, NOT_IN_THE_SAMPLE)

    def test_uses_every_field_type_and_message_type(self):
        written = self.written_objects()
        types = [kind for entry in written for kind in entry.get("fields", {}).values()]
        self.assertLessEqual({"int", "float", "bool", "string", "text", "asset", "villagers"},
                             {kind.rstrip("[]?") for kind in types})
        self.assertLessEqual({"]", "?"}, {kind[-1] for kind in types})
        self.assertLessEqual({"none", "good", "warning", "error", "reset", "gold"},
                             {entry.get("messageType") for entry in written})

    def test_dialogue_is_in_scripts_and_the_schedules_in_a_sheet(self):
        in_json = "".join(path.read_text("utf-8") for path in SAMPLE.rglob("*.json"))
        self.assertNotRegex(in_json, r'"(opportunities|choices|topics|lines|schedules)"')
        self.assertNotIn("allow", {key for entry in self.written_objects() for key in entry})
        with open(SAMPLE / "world/schedules.csv", encoding="utf-8") as sheet:
            rows = list(csv.DictReader(sheet.readlines()[1:]))
        self.thorp("bake", SAMPLE, "-o", "game.pack")
        databases = json.loads(self.thorp("dump", "game.pack").stdout)["databases"]
        for name, column in ("schedules", "ID"), ("villagers", "Villager"):
            self.assertEqual({record["id"] for record in databases[name]["records"]}, {row[column] for row in rows})

    def test_is_a_life_sim(self):
        """Its story tests play each of these."""
        written = self.written_objects()
        defined = {entry["id"]: entry for entry in written if isinstance(entry.get("id"), str)}
        self.assertLessEqual({"months", "weekdays", "phases"},
                             {key for entry in written if "id" not in entry for key in entry})
        villagers = [entry for entry in defined.values() if "portrait" in entry]
        self.assertEqual(len(villagers), 10)
        for villager in villagers:
            self.assertGreaterEqual(len(villager["topics"]), 2, villager["id"])
            self.assertIn("gift", villager["choices"])
        self.assertIn("gift.birthday", defined["gift.scone"]["outcomes"])
        self.assertEqual({name for day in defined["birthday"]["any"] for name in day["speakers"]},
                         {villager["id"] for villager in villagers} - {"goat"})
        self.assertEqual(defined["festival"]["monthDays"], [6])
        self.assertGreaterEqual(sum("costs" in ware for ware in defined["shop"]["choices"]), 3)
        self.assertIn({"daysSince": "cake.accept", "atMost": 3}, defined["cake_due"]["requires"])
        self.assertGreaterEqual(sum(name.startswith("letter.") and "when" in defined[name] for name in defined), 3)
        self.assertGreaterEqual(len(defined["steeping"]["cast"]), 3)
        self.assertGreaterEqual(depth_of(defined["parcel"]), 4)

    def test_the_french_has_plurals_and_gender(self):
        county, aunt = "text lines/letter_county", "text lines/letter_aunt player=Lou"
        cases = {f"{county} cups=0": " 0 tasse de", f"{county} cups=1": " 1 tasse de", f"{county} cups=2": " 2 tasses ",
                 f"{aunt} gender=f": "Ma chère Lou", f"{aunt} gender=m": "Mon cher Lou", aunt: "Bonjour Lou"}
        for answer, wanted in zip(self.play(SAMPLE, list(cases), "--locale", "fr"), cases.values(), strict=True):
            self.assertIn(wanted, answer["text"])

    def test_the_game_fills_in_only_the_players_name_and_gender(self):
        self.thorp("strings", SAMPLE, "-o", "game.pot")
        stats = {"cups", "honey", "scones"}
        for path, names in (self.dir / "game.pot", {"player"}), (SAMPLE / "locales/fr.po", {"player", "gender"}):
            texts = re.sub(r'(?m)^#.*|"\n"', "", path.read_text("utf-8"))
            found = re.findall(r"\{(\w+), (?:plural|select)|(?<!=0 )(?<!one )(?<!other )(?<! [fm] )\{(\w+)\}", texts)
            self.assertEqual({chosen or plain for chosen, plain in found} - stats, names)

    def test_the_dlc_and_the_mod_bake_link_and_pass_their_story_tests(self):
        self.thorp("bake", SAMPLE, "-o", "game.pack", "--embed-assets")
        packs = [f"{add_on.name}.pack" for add_on in ADD_ONS]
        for add_on, pack in zip(ADD_ONS, packs):
            self.thorp("bake", add_on, "--base", "game.pack", "-o", pack, "--embed-assets", "--werror")
            self.assertIn("1 passed", self.thorp("test", add_on, "--base", "game.pack").stdout)
        self.thorp("check", ADD_ONS[0], "--base", "game.pack", "--complete", "fr")
        self.thorp("link", "game.pack", *packs, "-o", "all.pack")
        self.thorp("test", "all.pack", *(path for add_on in ADD_ONS for path in add_on.glob("tests/*.play")))

        # A game that was begun without them goes on with them.
        self.play("game.pack", ["day", "make key.take", "save plain.save"])
        shown = self.thorp("play", "all.pack", "--load", "plain.save", "--locale", "fr", stdin="day\n").stdout
        self.assertIn("Madame Brisk", shown)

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
