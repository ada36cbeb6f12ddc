"""thorp diff and --baseline."""
import copy
import json

from harness import ToolTest
from quay import QUAY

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
         "scenario-restarts", "other-project", "ids-merged", "id-reused", "once-changed", "per-villager-changed",
         "menu-gone", "date-gone", "phase-gone", "calendar-shifts", "strands-saves"}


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

    def test_titles_states_and_placeholders(self):
        entries = ('msgctxt "project/name"\nmsgid "Mill"\nmsgstr "{0}"\n\n'
                   'msgctxt "databases/tools/name"\nmsgid "tools"\nmsgstr "{0}"\n\n'
                   'msgctxt "scenarios/well/states.pump/dry"\nmsgid "dry"\nmsgstr "{0}"\n')
        self.game["project"]["name"] = "Mill"
        self.game["databases"] = {"items": {"name": "Things"}, "tools": {}}
        self.game["placeholders"] = {"player": {}, "gender": {"values": ["f"]}, "pet": {}}
        self.write("game/locales/fr.po", entries.format("Un"))
        self.release()
        self.game["databases"]["items"]["name"] = "Goods"
        self.game["placeholders"] = {"player": {}, "gender": {"values": ["f", "m"]}, "farm": {}}
        self.write("game/locales/fr.po", entries.format("Deux"))
        found = self.diff()
        self.assertEqual((found["added"], found["removed"]),
                         ([{"database": "placeholders", "id": "farm"}], [{"database": "placeholders", "id": "pet"}]))
        self.assertEqual({(item["database"], item["id"], item["rules"], *item["parts"]) for item in found["changed"]},
                         {("project", "name", False), ("databases", "items", False, "name"),
                          ("databases", "tools", False, "name"), ("scenarios", "well", False, "translations"),
                          ("placeholders", "gender", False, "values")})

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

    def test_it_says_what_it_did_not_check(self):
        self.assertNotIn("Not checked", self.thorp("diff", "old.pack", "game").stdout)
        self.game["opportunities"]["thanks"]["requires"] = [{"stat": "coins", "atLeast": 50}]
        self.diff()
        self.assertRegex(self.thorp("diff", "old.pack", "game").stdout, "no harm .* found.\nNot checked: .*requirem")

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

    def test_once(self):
        self.game["opportunities"]["thanks"]["once"] = True
        self.assertEqual(self.harms(), [("once-changed", "thanks")])
        self.release()
        del self.game["opportunities"]["thanks"]["once"]
        self.assertIn("comes back", self.diff()["saves"][0]["message"])

    def test_merged_stats(self):
        self.game["stats"]["gold"] = {"min": 0, "max": 100}
        self.release()
        del self.game["stats"]["gold"]
        self.game["stats"]["coins"]["formerIds"] = ["gold"]
        self.assertEqual(self.harms(), [("ids-merged", "coins")])

    def test_merged_choices_lock_an_untouched_item(self):
        del self.game["choices"]["pay"]
        self.game["choices"]["help"]["formerIds"] = ["pay"]
        self.game["opportunities"]["thanks"]["choices"] = ["help"]
        self.assertEqual(self.harms(), [("locks-again", "sacks"), ("ids-merged", "help")])

    def test_a_former_id_that_names_another_record(self):
        del self.game["villagers"]["miller"]["formerIds"]
        for other in ({"grinder": {}}, {"smith": {"formerIds": ["grinder"]}}):
            self.game["villagers"] = {"miller": self.game["villagers"]["miller"], "smith": {}, **other}
            self.assertEqual(self.harms(), [("id-reused", "grinder")])

    def test_a_rename_can_be_taken_back(self):
        self.game["villagers"]["miller"]["formerIds"] = ["former"]
        self.rename("miller", "grinder")
        self.rename("former", "miller")
        self.assertEqual(self.harms(), [])

    def test_a_removed_id_that_is_used_again(self):
        self.game["project"]["removed"] = ["stats/gold"]
        self.release()
        self.write("released/village.json", self.game)
        self.game["stats"]["gold"] = {}
        self.assertEqual(self.harms(), [("id-reused", "gold")])
        self.assertEqual([entry["code"] for entry in self.baseline()], ["id-reused"])
        self.release()
        self.assertEqual(self.harms(), [])
        del self.game["project"]["removed"]
        self.diff()
        self.assertIn("[id-reused]", self.thorp("diff", "released", "game").stdout)

    def test_a_game_gains_a_calendar_and_phases(self):
        self.game.update({"months": {"thaw": {"days": 28}}, "phases": ["dawn"]})
        self.game["project"]["thorp"] = "1.1"
        self.assertEqual(self.harms(), [("calendar-shifts", "months"), ("date-gone", "months"),
                                        ("calendar-shifts", "weekdays"), ("phase-gone", "phases")])

    def test_another_project(self):
        self.game["project"]["id"] = "forge"
        self.assertEqual(self.harms(), [("other-project", "id")])
        del self.game["project"]["id"]
        self.assertEqual(self.harms(), [])


class TimeAndTalk(PatchTest):
    def setUp(self):
        super().setUp()
        self.game = copy.deepcopy(QUAY)
        self.release()

    def test_each_rule_is_noticed(self):
        for database, item, field, value, part in [
                ("months", "thaw", "days", 9, "days"),
                ("weathers", "rain", "weight", {"thaw": 0.5, "glow": 2}, "weight"),
                ("conditions", "fair", "phases", ["dawn"], "filters"),
                ("schedules", "ann.work", "villager", "bo", "villager"),
                ("schedules", "ann.work", "priority", 1, "priority"),
                ("schedules", "ann.work", "requires", [{"not": {"condition": "known"}}], "requires"),
                ("villagers", "ann", "choices", ["gift", "leave"], "choices"),
                ("villagers", "bo", "topics", ["nets"], "topics"),
                ("opportunities", "row", "topics", ["nets"], "topics"),
                ("opportunities", "row", "cast", [], "cast"),
                ("choices", "wake", "when", "dayEnd", "when"),
                ("choices", "wake", "priority", 3, "priority"),
                ("choices", "gift", "cooldown", 1, "frequency"),
                ("choices", "leave", "cooldown", 0, "frequency"),
                ("choices", "gift", "costs", {"coins": 2}, "costs"),
                ("choices", "gift", "effects", [{"stat": "trust", "add": 5}], "effects"),
                ("choices", "gift", "outcomes", ["thanks", "shrug", "leave"], "outcomes"),
                ("choices", "shrug", "then", "end", "then"),
                ("choices", "ask", "choices", ["pay", "why", "back"], "choices")]:
            self.game = copy.deepcopy(QUAY)
            self.game[database][item][field] = value
            found = self.diff()
            self.assertEqual(found["changed"], [{"database": database, "id": item, "rules": True, "parts": [part]}])
            self.assertEqual((found["replayable"], found["saves"]), (False, []))

    def test_the_condition_of_a_line_is_noticed(self):
        self.game["choices"]["nets"]["lines"][0]["requires"][1] = {"phases": ["dawn"]}
        self.assertEqual([(item["id"], item["parts"]) for item in self.diff()["changed"]], [("nets", ["lines"])])

    def test_a_lines_id_and_fields_are_noticed(self):
        self.game["databases"] = {**QUAY.get("databases", {}), "lines": {"fields": {"mood": "string?"}}}
        line = {"id": "l1", "text": "Bye.", "mood": "glad"}
        self.game["choices"]["leave"]["lines"] = [line]
        self.release()
        dumped = json.loads(self.thorp("dump", "old.pack").stdout)["databases"]["choices"]["records"]
        self.assertIn([{"id": "l1", "text": "Bye.", "values": {"mood": "glad"}}], [one.get("lines") for one in dumped])
        for edit, part in ({"id": "l2"}, "line IDs"), ({"mood": "sad"}, "line fields"):
            self.game["choices"]["leave"]["lines"] = [{**line, **edit}]
            self.assertEqual(self.diff()["changed"],
                             [{"database": "choices", "id": "leave", "rules": False, "parts": [part]}])

    def test_what_is_told_to_the_tools_is_noticed(self):
        self.game["project"]["endings"] = ["leave"]
        self.game["choices"]["pay"]["madeByGame"] = True
        self.game["stats"]["coins"]["setByGame"] = True
        self.assertEqual({item["id"]: item["parts"] for item in self.diff()["changed"]},
                         {"leave": ["ending"], "pay": ["madeByGame"], "coins": ["setByGame"]})

    def test_renames_change_nothing_that_refers_to_them(self):
        self.game["weekdays"] = {name: {} for name in self.game["weekdays"]}
        self.game["phases"] = {name: {} for name in self.game["phases"]}
        for database, old in (("months", "thaw"), ("weekdays", "restday"), ("phases", "dusk"), ("stats", "coins"),
                              ("conditions", "fair"), ("schedules", "ann.work"), ("choices", "shrug")):
            self.rename(old, "z" + old)
            self.game[database]["z" + old]["formerIds"] = [old]
        found = self.diff()
        self.assertEqual([len(found[key]) for key in ("renamed", "added", "removed", "changed", "saves")],
                         [7, 0, 0, 0, 0])

    def test_harms(self):
        thaw, glow = QUAY["months"]["thaw"], QUAY["months"]["glow"]
        weekdays = ("calendar-shifts", "weekdays")
        for patch, expected in [
                ({"months": {"thaw": {"days": 3}, "glow": glow}}, [("date-gone", "thaw")]),
                ({"months": {"thaw": {"days": 7}, "glow": glow}}, [weekdays]),
                ({"months": {"glow": glow, "thaw": thaw}}, [("calendar-shifts", "months"), weekdays]),
                ({"weekdays": ["oakday", "restday", "ashday"]}, [weekdays]),
                ({"weekdays": ["elmday", "ashday", "restday"]}, []),
                ({"phases": ["dusk", "dawn"]}, [("calendar-shifts", "phases")]),
                ({"phases": ["dawn", "noon", "dusk"]}, []),
                ({"phases": ["dusk"]}, [("removed-id", "dawn")]),
                ({"schedules": {}}, [("removed-id", "ann.work")]),
                ({"choices": {**QUAY["choices"], "why": {"once": True}}}, [("menu-gone", "why")]),
                ({"choices": {**QUAY["choices"], "leave": {"perVillager": True}}},
                 [("per-villager-changed", "leave")])]:
            self.game = {**QUAY, **patch}
            self.assertEqual(self.harms(), expected, patch)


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

    def test_later_warnings_pass_werror_for_content_of_the_first_release(self):
        del self.game["choices"]["pay"]
        self.game["choices"]["help"]["formerIds"] = ["pay"]
        self.game["opportunities"]["thanks"].update({"choices": ["help"], "once": True})
        for release, severity in (("1.0", "warning"), ("1.1", "error")):
            self.game["project"]["thorp"] = release
            self.write("game/village.json", self.game)
            found = self.check("game", "--baseline", "old.pack", "--werror", status=1)
            self.assertEqual({entry["code"]: entry["severity"] for entry in found if entry["code"] in HARMS},
                             dict.fromkeys(["locks-again", "ids-merged", "once-changed"], severity))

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
