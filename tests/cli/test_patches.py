"""thorp diff and --baseline."""
import copy
import json

from harness import ToolTest

RELEASED = {
    "project": {"id": "mill"},
    "chapters": {"spring": {}, "summer": {}},
    "stats": {"coins": {"min": 0, "max": 100}},
    "villagers": {"miller": {"name": "Miller", "formerIds": ["grinder"]}, "smith": {}},
    "destinations": {"mill": {"spawnpoints": ["door"]}},
    "choices": {"help": {"text": "Help him.", "effects": [{"stat": "coins", "add": 1}]}, "leave": {}, "pay": {}},
    "opportunities": {
        "sacks": {"villager": "miller", "spawnpoints": ["door"], "choices": ["help", "leave"],
                  "isDisabledBy": ["help"]},
        "thanks": {"villager": "miller", "spawnpoints": ["door"], "choices": ["pay"],
                   "isEnabledBy": ["help", "leave"]}},
    "behaviors": {"ring": {}},
}
HARMS = {"removed-id", "locks-again", "comes-back", "stat-clamped", "stat-restarted", "no-fallback",
         "scenario-restarts",
         "other-project"}


class PatchTest(ToolTest):
    """Each test edits `self.game`, or the scenario, after the release has been baked."""

    def setUp(self):
        super().setUp()
        self.game = copy.deepcopy(RELEASED)
        self.scenario({"pump": {"states": ["dry", "wet"]}})
        self.release()

    def scenario(self, objects, message="Creak.", folder="well", **fields):
        self.write(f"game/{folder}/objects.json", {"objects": objects, **fields})
        self.write(f"game/{folder}/matrix.json", {"steps": {"pump/dry+self": {"message": message}}})

    def release(self):
        self.write("game/village.json", self.game)
        self.thorp("bake", "game", "-o", "old.pack", "--embed-assets")

    def rename(self, old, new):
        self.game = json.loads(json.dumps(self.game).replace(f'"{old}"', f'"{new}"'))

    def diff(self):
        self.write("game/village.json", self.game)
        return json.loads(self.thorp("diff", "old.pack", "game", "--json").stdout)

    def harms(self):
        return [(harm["code"], harm["id"]) for harm in self.diff()["saves"]]

    def baseline(self, status=0):
        self.write("game/village.json", self.game)
        return [entry for entry in self.check("game", "--baseline", "old.pack",
                                              status=status) if entry["code"] in HARMS]


class Diff(PatchTest):
    def test_nothing_changed(self):
        self.assertEqual(self.diff(), {"added": [], "removed": [], "renamed": [], "changed": [], "replayable": True,
                                       "saves": []})

    def test_text_and_art_keep_saves_replayable(self):
        self.game["choices"]["help"]["text"] = "Lend a hand."
        self.scenario({"pump": {"states": ["dry", "wet"], "x": 9}}, "Squeak.")
        found = self.diff()
        self.assertEqual([(item["id"], item["rules"], item["parts"]) for item in found["changed"]],
                         [("help", False, ["text"]), ("well", False, ["names and messages", "scene"])])
        self.assertTrue(found["replayable"])

    def test_each_rule_is_noticed(self):
        for database, item, field, value, part in [
                ("opportunities", "sacks", "villager", "smith", "villager"),
                ("opportunities", "sacks", "type", "mainStory", "type"),
                ("opportunities", "sacks", "cooldown", 2, "frequency"),
                ("opportunities", "sacks", "choices", ["leave", "help"], "choices"),
                ("opportunities", "sacks", "weekdays", ["mon"], "filters"),
                ("villagers", "smith", "requires", [{"stat": "coins", "atLeast": 1}], "requires"),
                ("choices", "help", "effects", [{"stat": "coins", "add": 2}], "effects"),
                ("choices", "pay", "then", "stay", "then"),
                ("stats", "coins", "max", 200, "limits")]:
            self.game = copy.deepcopy(RELEASED)
            self.game[database][item][field] = value
            found = self.diff()
            self.assertEqual(found["changed"], [{"database": database, "id": item, "rules": True, "parts": [part]}])
            self.assertEqual((found["replayable"], found["saves"]), (False, []))

    def test_a_rename_changes_nothing_that_refers_to_it(self):
        self.rename("help", "zeal")
        self.game["choices"]["zeal"]["formerIds"] = ["help"]
        found = self.diff()
        self.assertEqual(found["renamed"], [{"database": "choices", "id": "zeal", "formerId": "help"}])
        self.assertEqual([found[key] for key in ("added", "removed", "changed", "saves")], [[]] * 4)

    def test_drawing_order_is_art(self):
        objects = {"pump": {"states": ["dry"]}, "pail": {"states": ["empty"]}}
        self.scenario(objects)
        self.release()
        self.scenario(dict(reversed(objects.items())))
        found = self.diff()
        self.assertEqual((found["changed"][0]["rules"], found["replayable"]), (False, True))

    def test_fields_translations_and_assets(self):
        entry = 'msgctxt "villagers/miller/name"\nmsgid "Miller"\nmsgstr "%s"\n'
        self.game["databases"] = {"items": {"fields": {"cost": "int", "icon": "asset"}}}
        self.game["items"] = {"pen": {"cost": 1, "icon": "pen.txt"}}
        self.write("game/pen.txt", "blue")
        self.write("game/locales/fr.po", entry % "Meunier")
        self.release()
        self.game["items"]["pen"]["cost"] = 2
        self.game["villagers"]["smith"]["formerIds"] = ["farrier"]
        self.write("game/pen.txt", "pink")
        self.write("game/locales/fr.po", entry % "Meunière")
        self.write("game/locales/de.po", entry % "Müller")
        found = self.diff()
        self.assertEqual(found["added"], [{"database": "locales", "id": "de"}])
        self.assertEqual({item["id"]: item["parts"] for item in found["changed"]},
                         {"miller": ["translations"], "smith": ["formerIds"], "pen": ["fields"], "pen.txt": []})
        self.assertTrue(found["replayable"])

    def test_a_database_that_is_gone(self):
        self.game.update({"databases": {"items": {}}, "items": {"pen": {}, "key": {"isEnabledBy": ["pay"]}}})
        self.release()
        del self.game["databases"], self.game["items"]
        self.assertEqual([item["id"] for item in self.diff()["removed"]], ["items", "key", "pen"])
        self.assertEqual([entry["message"][:11] for entry in self.baseline(status=1)], ['"items/key"'])
        self.game["project"]["removed"] = ["items/key"]
        self.assertEqual(self.baseline(), [])

    def test_the_order_of_chapters(self):
        self.game["chapters"] = ["summer", "spring"]
        self.assertEqual(self.diff()["changed"],
                         [{"database": "databases", "id": "chapters", "rules": True, "parts": ["order"]}])

    def test_as_text(self):
        del self.game["villagers"]["smith"]
        self.game["weathers"] = ["rain"]
        self.game["villagers"]["miller"]["name"] = "Old miller"
        self.diff()
        text = self.thorp("diff", "old.pack", "game").stdout
        for part in ("Added\n  weathers/rain\n", "Removed\n  villagers/smith\n", "only\n  villagers/miller: name\n",
                     '"villagers/smith" is gone', "cannot be replayed"):
            self.assertIn(part, text)

    def test_a_file_that_is_no_pack(self):
        self.assertIn("village.json", self.thorp("diff", "old.pack", "game/village.json", status=1).stderr)


class Harms(PatchTest):
    def test_enabling(self):
        self.game["choices"]["new"] = {}
        thanks = self.game["opportunities"]["thanks"]
        for fields, expected in [
                ({"isEnabledBy": ["help"]}, [("locks-again", "thanks")]),
                ({"enableCondition": "All"}, [("locks-again", "thanks")]),
                ({"isDisabledBy": ["pay"]}, [("locks-again", "thanks")]),
                ({"isEnabledBy": ["help", "leave", "pay"]}, []),
                ({"isEnabledBy": []}, []),
                ({"isDisabledBy": ["new"]}, []),
                ({"isDisabledBy": ["new", "pay"], "disableCondition": "All"}, [])]:
            self.game["opportunities"]["thanks"] = {**thanks, **fields}
            self.assertEqual(self.harms(), expected, fields)

    def test_a_new_condition_locks_what_was_open(self):
        self.game["destinations"]["mill"]["isEnabledBy"] = ["pay"]
        self.assertEqual(self.harms(), [("locks-again", "mill")])

    def test_finished_content_comes_back(self):
        del self.game["opportunities"]["sacks"]["isDisabledBy"]
        self.assertEqual(self.harms(), [("comes-back", "sacks")])

    def test_stats(self):
        for fields, code in (({"min": 1, "max": 100}, "stat-clamped"), ({"min": 0, "max": 99}, "stat-clamped"),
                             ({"perVillager": True}, "stat-restarted")):
            self.game["stats"]["coins"] = fields
            self.assertEqual(self.harms(), [(code, "coins")])

    def test_scenarios(self):
        for objects, restarts in (({"pump": {"states": ["dry"]}}, True),
                                  ({"pump": {"states": ["wet", "dry", "new"]}}, False),
                                  ({"pump": {"states": ["dry", "wet"]}, "pail": {"states": ["empty"]}}, True)):
            self.scenario(objects)
            self.assertEqual(self.harms(), [("scenario-restarts", "well")] * restarts)

    def test_another_project(self):
        self.game["project"]["id"] = "forge"
        self.assertEqual(self.harms(), [("other-project", "id")])
        del self.game["project"]["id"]
        self.assertEqual(self.harms(), [])


class Baseline(PatchTest):
    def test_a_removal_fails_the_bake_until_it_is_listed(self):
        del self.game["villagers"]["smith"]
        self.assertEqual([entry["code"] for entry in self.baseline(status=1)], ["removed-id"])
        self.thorp("bake", "game", "-o", "new.pack", "--baseline", "old.pack", status=1)
        self.assertFalse((self.dir / "new.pack").exists())
        self.game["project"]["removed"] = ["villagers/smith"]
        self.assertEqual(self.baseline(), [])

    def test_werror_makes_an_error_of_a_harm(self):
        self.game["stats"]["coins"]["max"] = 10
        self.assertEqual([entry["severity"] for entry in self.baseline()], ["warning"])
        found = self.check("game", "--baseline", "old.pack", "--werror", status=1)
        self.assertIn(("error", "stat-clamped"), [(entry["severity"], entry["code"]) for entry in found])

    def test_what_no_save_holds_may_go(self):
        del self.game["behaviors"]
        self.assertEqual(self.baseline(), [])

    def test_a_likely_rename_is_suggested(self):
        self.rename("help", "lend_a_hand")
        self.game["choices"].update({"aid": {"text": "Call for aid."}, "zzz": {}})
        [error] = [entry for entry in self.baseline(status=1) if entry["severity"] == "error"]
        self.assertIn('if it became "lend_a_hand", add "formerIds": ["help"]', error["suggestion"])
        self.assertIn("lend_a_hand", (self.dir / "game/village.json").read_text().split("\n")[error["line"] - 1])

    def test_a_former_id_must_be_kept(self):
        self.rename("miller", "baker")
        self.game["villagers"]["baker"]["formerIds"] = ["miller"]
        [error] = self.baseline(status=1)
        self.assertIn('"villagers/grinder" is no longer a former ID', error["message"])
        self.game["villagers"]["baker"]["formerIds"] = ["miller", "grinder"]
        self.assertEqual(self.baseline(), [])

    def test_a_renamed_scenario(self):
        (self.dir / "game/well").rename(self.dir / "game/fountain")
        self.assertIn('"fountain"', self.baseline(status=1)[0]["suggestion"])
        self.scenario({"pump": {"states": ["dry", "wet"]}}, folder="fountain", formerIds=["well"])
        self.assertEqual(self.baseline(), [])

    def test_a_chapter_that_is_meant_to_go_needs_a_fallback(self):
        del self.game["chapters"]["summer"]
        self.game["project"]["removed"] = ["chapters/summer"]
        self.assertEqual([(entry["severity"], entry["code"]) for entry in self.baseline()],
                         [("warning", "no-fallback")])
        self.game["chapters"]["spring"]["fallback"] = True
        self.assertEqual(self.baseline(), [])
        self.assertIn('fallback chapter "spring"', self.diff()["saves"][0]["message"])

    def test_a_warning_can_be_allowed_on_its_record(self):
        self.game["stats"]["coins"]["max"] = 50
        self.assertEqual([entry["code"] for entry in self.baseline()], ["stat-clamped"])
        self.game["stats"]["coins"]["allow"] = ["stat-clamped"]
        self.assertEqual(self.baseline(), [])
