"""Add-ons in `diff`, `--baseline`, `--add-on`, `dump`, and in the loads of `play`."""
import copy
import json

from harness import ToolTest

GAME = {
    "project": {"thorp": "1.1", "id": "game"},
    "databases": {"recipes": {"fields": {"cost": "int?"}}},
    "recipes": {"soup": {}},
    "stats": {"coins": {"min": 0, "max": 100, "start": 5}},
    "villagers": {"ada": {}, "bo": {}},
    "destinations": {"pier": {"spawnpoints": ["bench"]}},
    "opportunities": {"shop": {"villager": "ada", "destinations": ["pier"], "choices": [{"id": "buy"}]}},
}
GLASS = {
    "stats": {"shards": {"min": 0, "max": 9}},
    "opportunities": {"kiln": {"villager": "bo", "spawnpoints": ["oven"], "choices": [{"id": "blow"}]}},
    "patches": {"destinations/pier": {"append": {"spawnpoints": ["oven"]}},
                "recipes/soup": {"set": {"cost": 2}},
                "opportunities/shop": {"set": {"weight": 2}, "append": {"choices": [{"id": "haggle"}]}}},
}
CODES = {"breaks-add-on", "unfit-add-on", "removed-id", "stat-clamped", "locks-again", "bad-base"}


class AddOnTest(ToolTest):
    """`self.game` and `self.glass` are edited after both have been released."""

    def setUp(self):
        super().setUp()
        self.game, self.glass = copy.deepcopy(GAME), copy.deepcopy(GLASS)
        self.write("game/game.json", self.game)
        self.thorp("bake", "game", "-o", "game.pack")
        self.publish("glass", self.glass)

    def edit(self, name, content, *bases, **project):
        about = {"id": name, "version": "1", "extends": ["game", *bases], **project}
        self.write(f"{name}/add.json", {"project": about, **content})

    def publish(self, name, content, *bases):
        self.edit(name, content, *bases)
        self.thorp("bake", name, "-o", f"{name}.pack", *(f"--base={base}.pack" for base in ("game", *bases)))

    def diff(self, *words):
        return json.loads(self.thorp("diff", *words, "--json").stdout)

    def found(self, *words, status):
        return [entry for entry in self.check(*words, status=status) if entry["code"] in CODES]

    def line_of(self, entry):
        return (self.dir / entry["file"]).read_text().split("\n")[entry["line"] - 1]


class TwoVersions(AddOnTest):
    BASELINE = ("glass", "--base", "game.pack", "--baseline", "glass.pack")

    def test_what_they_link_into_is_compared(self):
        self.glass["stats"]["shards"]["max"] = 3
        del self.glass["patches"]["opportunities/shop"]["set"]
        self.edit("glass", self.glass, version="2")
        self.thorp("bake", "glass", "--base", "game.pack", "-o", "new.pack")
        self.thorp("link", "game.pack", "glass.pack", "-o", "all.pack")
        for old, new in ("glass.pack", "glass"), ("glass.pack", "new.pack"), ("all.pack", "new.pack"):
            found = self.diff(old, new, "--base", "game.pack")
            self.assertEqual({(item["database"], item["id"]): item["parts"] for item in found["changed"]},
                             {("addOns", "glass"): ["version"], ("stats", "shards"): ["limits"],
                              ("opportunities", "shop"): ["frequency"]})
            self.assertEqual((found["added"], found["removed"]), ([], []))
            self.assertEqual([harm["code"] for harm in found["saves"]], ["stat-clamped"])

    def test_a_lost_chapter_needs_a_fallback_as_the_games_own_does(self):
        for has_fallback in False, True:
            self.write("game/game.json", self.game | {"chapters": [{"id": "one", "fallback": has_fallback}]})
            self.thorp("bake", "game", "-o", "game.pack")
            self.publish("glass", {"chapters": ["molten"]})
            self.edit("glass", {}, removed=["chapters/molten"])
            self.assertEqual([entry["code"] for entry in self.check(*self.BASELINE)],
                             [] if has_fallback else ["no-fallback"])

    def test_against_the_game_alone(self):
        self.assertEqual({item["id"] for item in self.diff("game.pack", "glass.pack", "--base", "game.pack")["added"]},
                         {"glass", "shards", "kiln", "blow", "oven", "haggle"})

    def test_bases_go_with_add_ons_and_only_with_them(self):
        for words, said in [(["diff", "glass.pack", "glass.pack"], "glass.pack is an add-on's pack"),
                            (["diff", "game.pack", "game.pack", "--base", "game.pack"], "only an add-on takes --base"),
                            (["check", "game", "--baseline", "glass.pack"], "glass.pack is an add-on's pack"),
                            (["check", "game", "--add-on", "game.pack"], "game.pack is a game's pack"),
                            (["diff", "game.pack", "game", "--add-on", "none.pack"], "cannot open none.pack")]:
            self.assertIn(said, self.thorp(*words, status=1).stderr)

    def test_a_removal_fails_until_it_is_listed(self):
        self.assertEqual(self.found(*self.BASELINE, status=0), [])
        del self.glass["stats"]
        self.edit("glass", self.glass)
        self.assertEqual([entry["code"] for entry in self.found(*self.BASELINE, status=1)], ["removed-id"])
        self.edit("glass", self.glass, removed=["stats/shards"])
        self.assertEqual(self.found(*self.BASELINE, status=0), [])

    def test_a_harm_to_a_record_of_the_game_is_shown_at_its_patch(self):
        self.glass["patches"]["stats/coins"] = {"set": {"max": 50}}
        self.edit("glass", self.glass)
        [warning] = self.found(*self.BASELINE, status=0)
        self.assertEqual(warning["code"], "stat-clamped")
        self.assertIn("stats/coins", self.line_of(warning))
        self.glass["patches"]["stats/coins"]["allow"] = ["stat-clamped"]
        self.edit("glass", self.glass)
        self.assertEqual(self.found(*self.BASELINE, status=0), [])

    def test_a_baseline_that_the_game_now_refuses_is_given_linked(self):
        self.thorp("link", "game.pack", "glass.pack", "-o", "all.pack")
        del self.game["recipes"], self.glass["patches"]["recipes/soup"]
        self.write("game/game.json", self.game)
        self.thorp("bake", "game", "-o", "game.pack")
        self.edit("glass", self.glass)
        [error] = self.found(*self.BASELINE, status=1)
        self.assertRegex(error["message"], "^with the baseline, .*recipes/soup")
        self.assertEqual(self.found(*self.BASELINE[:-1], "all.pack", status=0), [])


class Published(AddOnTest):
    def fates(self, *names):
        self.write("game/game.json", self.game)
        found = self.diff("game.pack", "game", *(f"--add-on={name}.pack" for name in names))
        self.assertEqual([(item["pack"], item["id"]) for item in found["addOns"]],
                         [(f"{name}.pack", name) for name in names])
        return [item["code"] for item in found["addOns"]]

    def test_a_record_that_is_gone_fails_the_bake_though_saves_may_lose_it(self):
        del self.game["villagers"]["bo"]
        self.game["project"]["removed"] = ["villagers/bo"]
        self.assertEqual(self.fates("glass"), ["breaks-add-on"])
        self.assertRegex(self.thorp("diff", "game.pack", "game", "--add-on", "glass.pack").stdout,
                         r"add-ons\n  glass.pack no longer links: .*villagers/bo.* \[breaks-add-on\]\n")
        for baseline in [], ["--baseline", "game.pack"]:
            [error] = self.found("game", "--add-on", "glass.pack", *baseline, status=1)
            self.assertEqual((error["severity"], error["code"]), ("error", "breaks-add-on"))
            self.thorp("bake", "game", "-o", "new.pack", "--add-on", "glass.pack", *baseline, status=1)
        self.assertFalse((self.dir / "new.pack").exists())

    def test_a_rename_breaks_nothing(self):
        self.game["villagers"] = {"ada": {}, "bob": {"formerIds": ["bo"]}}
        self.assertEqual(self.fates("glass"), [None])
        self.assertEqual(self.found("game", "--add-on", "glass.pack", status=0), [])

    def test_an_id_that_the_add_on_has_is_pointed_at(self):
        self.game["stats"]["shards"] = {}
        self.assertEqual(self.fates("glass"), ["breaks-add-on"])
        self.assertIn('"shards"', self.line_of(self.found("game", "--add-on", "glass.pack", status=1)[0]))

    def test_what_extends_a_broken_one_breaks_in_any_order(self):
        self.publish("fan", {}, "glass")
        self.publish("other", {})
        self.assertEqual(self.fates("fan", "other", "glass"), [None] * 3)
        del self.game["recipes"]
        self.assertEqual(self.fates("fan", "other", "glass"), ["breaks-add-on", None, "breaks-add-on"])

    def test_one_that_never_linked_is_only_a_warning(self):
        self.publish("fan", {}, "glass")
        self.assertEqual(self.fates("fan"), ["unfit-add-on"])
        self.assertEqual([(entry["severity"], entry["code"]) for entry in
                          self.found("game", "--baseline", "game.pack", "--add-on", "fan.pack", status=0)],
                         [("warning", "unfit-add-on")])

    def test_rivals_do_not_hide_one_another(self):
        self.publish("rival", {"stats": {"shards": {}, "dust": {}}})
        self.assertEqual(self.fates("glass", "rival"), [None, None])
        self.game["stats"]["dust"] = {}
        self.assertEqual(self.fates("glass", "rival"), [None, "breaks-add-on"])

    def test_a_fault_that_takes_two(self):
        self.game["stats"]["gems"] = {"min": 0, "max": 100, "start": 5}
        self.write("game/game.json", self.game)
        self.thorp("bake", "game", "-o", "game.pack")
        self.publish("rich", {"patches": {"stats/coins": {"set": {"start": 80}}}})
        self.publish("poor", {"patches": {"stats/gems": {"set": {"max": 10}}}})
        del self.game["stats"]["gems"]
        self.game["stats"]["coins"]["formerIds"] = ["gems"]
        self.assertEqual(self.fates("rich") + self.fates("poor"), [None, None])
        self.assertEqual(self.fates("rich", "poor"), [None, "breaks-add-on"])

    def test_an_add_on_can_break_those_that_extend_it(self):
        self.publish("fan", {"patches": {"stats/shards": {"set": {"max": 20}}}}, "glass")
        words = ["--base", "game.pack", "--add-on", "fan.pack"]
        self.assertEqual(self.found("glass", *words, status=0), [])
        del self.glass["stats"]
        self.edit("glass", self.glass, removed=["stats/shards"])
        self.assertEqual(self.diff("glass.pack", "glass", *words)["addOns"][0]["code"], "breaks-add-on")
        self.assertEqual([entry["code"] for entry in self.found("glass", "--baseline", "glass.pack", *words, status=1)],
                         ["breaks-add-on"])

    def test_it_is_an_input_of_the_bake(self):
        self.assertIn("published add-on",
                      self.thorp("bake", "game", "--add-on", "glass.pack", "-o", "./glass.pack", status=1).stderr)
        self.thorp("bake", "game", "--add-on", "glass.pack", "-o", "new.pack", "--depfile", "new.d")
        self.assertIn("glass.pack", (self.dir / "new.d").read_text())


class Shown(AddOnTest):
    def dump(self, path):
        return json.loads(self.thorp("dump", path).stdout)

    def test_the_dump_of_an_add_on_has_what_is_its_own(self):
        dump = self.dump("glass.pack")
        records = {f"{name}/{record['id']}": record for name, table in dump["databases"].items()
                   for record in table["records"]}
        self.assertEqual(dump["project"]["extends"], ["game"])
        self.assertEqual(set(records), {"stats/shards", "opportunities/kiln", "choices/blow", "choices/haggle",
                                        "spawnpoints/oven"})
        self.assertEqual(records["spawnpoints/oven"]["destination"], "pier")
        self.assertLessEqual({"villagers/bo", *GLASS["patches"]}, set(dump["uses"]))
        self.assertEqual(dump["patches"], {target: {step: list(fields) for step, fields in steps.items()}
                                           for target, steps in GLASS["patches"].items()})

    def test_a_linked_pack_and_its_saves_name_their_add_ons(self):
        self.thorp("link", "game.pack", "glass.pack", "-o", "all.pack")
        self.play("all.pack", ["day", "save with.save"])
        self.play("game.pack", ["day", "save without.save"])
        paths = "all.pack", "with.save", "game.pack", "without.save"
        self.assertEqual([self.dump(path).get("addOns") for path in paths],
                         [[{"id": "glass", "version": "1"}]] * 2 + [None] * 2)

    def test_a_load_names_the_add_ons_that_are_absent(self):
        self.thorp("link", "game.pack", "glass.pack", "-o", "all.pack")
        self.play("all.pack", ["day", "save with.save"])
        self.assertEqual(self.play("all.pack", ["load with.save"])[0]["findings"], [])
        first = self.play("game.pack", ["load with.save"])[0]["findings"][0]
        self.assertEqual((first["kind"], first["database"], first["id"]), ("add-on-absent", None, "glass"))
        self.assertIn('the add-on "glass"', self.thorp("play", "game.pack", "--load", "with.save").stdout)
