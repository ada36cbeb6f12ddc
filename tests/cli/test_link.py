"""`thorp link`: what it reports, what it refuses, and whom it blames."""
import copy
import json

from harness import ROOT, ToolTest

GAME = {
    "project": {"thorp": "1.1", "id": "game"},
    "databases": [{"id": "recipes", "fields": {"cost": "int?"}}],
    "months": [{"id": "thaw", "days": 5}, {"id": "hay", "days": 5}],
    "weathers": ["sun", "rain"],
    "stats": [{"id": "coins", "start": 5}, {"id": "trust", "perVillager": True}],
    "behaviors": [{"id": "give", "fields": {"count": "int?"}}],
    "conditions": ["fair", "busy"],
    "villagers": ["ada", "bo"],
    "destinations": [{"id": "pier", "spawnpoints": ["bench", "steps"]}],
    "choices": ["spare", "other"],
    "opportunities": [{"id": "shop", "villager": "ada", "destinations": ["pier"],
                       "choices": [{"id": "buy"}, {"id": "leave"}]}],
}


def patch(target, **steps):
    return {"patches": {target: steps}}


class LinkTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.game("game", GAME)

    def game(self, name, content):
        self.write(f"{name}/game.json", content)
        self.thorp("bake", name, "-o", f"{name}.pack")

    def add_on(self, name, content, *bases):
        self.write(f"{name}/add.json", {"project": {"id": name, "extends": ["game", *bases]}, **content})
        self.thorp("bake", name, "-o", f"{name}.pack", *(f"--base={base}.pack" for base in ("game", *bases)))

    def notes(self, *names, status=1):
        done = self.thorp("link", *(f"{name}.pack" for name in names), "--json", "-o", "all.pack", status=status)
        self.assertEqual((self.dir / "all.pack").exists(), status == 0)
        (self.dir / "all.pack").unlink(missing_ok=True)
        return json.loads(done.stdout)["notes"]

    def assert_refused(self, names, kind, add_on, other, words):
        note, = self.notes(*names)
        self.assertEqual((note["kind"], note["refused"], note["addOn"], note["other"]["pack"]),
                         (kind, True, {"pack": f"{add_on}.pack", "id": add_on}, f"{other}.pack"))
        self.assertIn(words, note["message"])

    def test_the_later_of_two_that_set_a_field_wins_and_is_reported_unless_it_extends_the_earlier(self):
        self.add_on("a", patch("stats/coins", set={"start": 1}))
        self.add_on("b", patch("stats/coins", set={"start": 2}))
        self.add_on("c", patch("stats/coins", set={"start": 3}), "a")
        self.assertEqual(self.notes("game", "a", "c", status=0), [])
        for first, last, coins in (("a", "b", 2), ("b", "a", 1)):
            done = self.thorp("link", "game.pack", f"{first}.pack", f"{last}.pack", "-o", "all.pack")
            self.assertEqual(done.stderr, f'{last}.pack: warning: "{last}" overrides the field start of stats/coins, '
                                          f'which "{first}" sets too [field-conflict]\n')
            self.assertEqual(self.play("all.pack", ["state"])[0]["stats"]["coins"], coins)

    def test_a_pack_that_is_extended_must_come_first(self):
        self.add_on("a", {})
        self.add_on("b", {}, "a")
        self.assert_refused(["game", "b", "a"], "missing-pack", "b", "game", '"a"')
        self.assert_refused(["game", "a", "a"], "listed-twice", "a", "a", '"a"')

    def test_two_add_ons_that_are_each_sound_are_both_named(self):
        per_villager = {"effects": [{"stat": "trust", "add": 1}]}
        for one, other, kind, words in (
            ({"villagers": ["cy"]}, {"villagers": ["cy"]}, "duplicate-id", "villagers/cy"),
            ({"villagers": ["cy"]}, {"villagers": [{"id": "di", "formerIds": ["cy"]}]}, "duplicate-id", "villagers/cy"),
            ({"choices": [{"id": "x", "lines": [{"id": "l", "text": "X"}]}]},
             {"choices": [{"id": "y", "lines": [{"id": "l", "text": "Y"}]}]}, "duplicate-id", "lines/l"),
            ({"databases": [{"id": "recipes", "fields": {"salt": "int?"}}]},
             {"databases": [{"id": "recipes", "fields": {"salt": "bool?"}}]}, "other-type", "salt"),
            ({"databases": ["maps"]}, {"databases": [{"id": "maps", "applies": "nextDay"}]}, "other-type", "maps"),
            (patch("stats/coins", set={"start": 9}), patch("stats/coins", set={"max": 6}), "invalid", "stats/coins"),
            (patch("weathers/sun", set={"weight": 0}), patch("weathers/rain", set={"weight": 0}), "invalid", "weight"),
            (patch("opportunities/shop", remove={"choices": ["buy"]}),
             patch("opportunities/shop", remove={"choices": ["leave"]}), "invalid", "no choice"),
            (patch("opportunities/shop", remove={"spawnpoints": ["bench"]}),
             patch("opportunities/shop", remove={"spawnpoints": ["steps"]}), "invalid", "nowhere"),
            (patch("opportunities/shop", append={"cast": ["bo"]}),
             patch("opportunities/shop", set={"villager": "bo"}), "invalid", "cast"),
            (patch("opportunities/shop", append={"cast": ["bo"]}),
             patch("opportunities/shop", set={"villager": None}), "invalid", "cast"),
            (patch("choices/buy", append=per_villager),
             patch("opportunities/shop", set={"villager": None}), "invalid", "choices/buy needs a speaker"),
            (patch("choices/buy", append={"requires": [{"condition": "fair"}]}) | {
                "choices": [{"id": "x", "when": "dayStart", "outcomes": ["buy"]}]},
             patch("conditions/fair", append={"any": [{"at": ["pier"]}]}), "invalid", "needs a conversation"),
            (patch("choices/buy", set={"then": "end"}),
             patch("choices/buy", append={"choices": ["spare"]}), "invalid", "follow-ups"),
            (patch("choices/spare", append={"outcomes": ["other"]}),
             patch("choices/other", append={"outcomes": ["spare"]}), "invalid", "circle"),
            (patch("conditions/fair", append={"any": [{"condition": "busy"}]}),
             patch("conditions/busy", append={"requires": [{"not": {"condition": "fair"}}]}), "invalid", "itself"),
            (patch("choices/buy", append={"requires": [{"condition": "fair"}] * 100}),
             patch("conditions/fair", append={"requires": [{"clock": "day", "atLeast": 1}] * 40}), "invalid", "unfold"),
            ({"chapters": [f"a{n}" for n in range(128)]}, {"chapters": [f"b{n}" for n in range(128)]},
             "invalid", "chapters/b127"),
        ):
            with self.subTest(words):
                self.add_on("a", one)
                self.add_on("b", other)
                self.add_on("bystander", {"villagers": ["zed"]})
                self.assert_refused(["game", "a", "bystander", "b"], kind, "b", "a", words)

    def test_a_later_game_is_followed_through_renames_and_refused_where_something_is_gone(self):
        self.add_on("a", {"recipes": [{"id": "bun", "cost": 1}], "villagers": [{"id": "cy", "months": ["hay"]}],
                          **patch("choices/buy", append={"effects": [
                              {"stat": "trust", "villager": "bo", "add": 1},
                              {"behavior": "give", "args": {"count": 1}}]})})
        for key, value, kind, words in (
            ("villagers", ["ada"], "gone", "villagers/bo"),
            ("months", [{"id": "thaw", "days": 5}], "gone", "months/hay"),
            ("behaviors", ["give"], "gone", "count"),
            ("databases", [{"id": "recipes", "fields": {"cost": "float?"}}], "other-type", "cost"),
            ("databases", [{"id": "recipes", "fields": {"cost": "int?", "salt": "int"}}], "invalid", "recipes/bun"),
            ("stats", ["coins", "trust"], "invalid", "not per villager"),
            ("villagers", ["ada", "bo", "cy"], "duplicate-id", "villagers/cy"),
        ):
            with self.subTest(words):
                self.game("later", {**GAME, key: value})
                self.assert_refused(["later", "a"], kind, "a", "later", words)
        renamed = copy.deepcopy(GAME)
        renamed["villagers"][1] = {"id": "a.bo", "formerIds": ["bo"]}
        renamed["months"].insert(0, {"id": "frost", "days": 5})
        renamed["opportunities"][0]["choices"][0] = {"id": "purchase", "formerIds": ["buy"]}
        self.game("later", renamed)
        self.thorp("link", "later.pack", "a.pack", "-o", "all.pack")
        answers = self.play("all.pack", ["day", "make purchase", "state"])
        self.assertEqual(answers[2]["stats"]["trust"]["a.bo"], 1)

    def test_what_is_refused_can_be_skipped_with_all_that_extends_it(self):
        self.add_on("a", {"villagers": ["cy"]})
        self.add_on("b", {"villagers": ["cy"], "stats": ["lost"]})
        self.add_on("c", {}, "b")
        self.add_on("d", {"stats": ["lost"]})
        self.write("torn.pack", (self.dir / "d.pack").read_bytes()[:-8])
        names = [f"{name}.pack" for name in ("game", "a", "torn", "b", "c", "game", "d")]
        done = self.thorp("link", *names, "--skip-refused", "--json", "-o", "some.pack")
        self.assertEqual(sorted((note["addOn"]["pack"], note["kind"]) for note in json.loads(done.stdout)["notes"]),
                         [("b.pack", "duplicate-id"), ("c.pack", "missing-pack"), ("game.pack", "damaged"),
                          ("torn.pack", "damaged")])
        self.thorp("link", "game.pack", "a.pack", "d.pack", "-o", "same.pack")
        self.assertEqual(self.thorp("dump", "some.pack").stdout,
                         self.thorp("dump", "same.pack").stdout)

    def test_linking_in_two_steps_gives_the_same_game(self):
        folder = ROOT / "tests/add_ons"
        self.thorp("bake", folder / "game", "-o", "game.pack")
        for name in ("dlc", "mod"):
            self.thorp("bake", folder / name, "--base", "game.pack", "-o", f"{name}.pack")
        self.thorp("link", "game.pack", "dlc.pack", "-o", "half.pack")
        self.thorp("link", "half.pack", "mod.pack", "-o", "twice.pack")
        self.thorp("link", "game.pack", "dlc.pack", "mod.pack", "-o", "once.pack")
        self.assertEqual(self.thorp("dump", "twice.pack").stdout,
                         self.thorp("dump", "once.pack").stdout)

    def test_no_pack_is_written_over_and_the_game_comes_first(self):
        self.add_on("a", {})
        self.assertIn("being linked", self.thorp("link", "game.pack", "a.pack", "-o", "a.pack", status=1).stderr)
        self.assertIn("game's pack first", self.thorp("link", "a.pack", "game.pack", status=1).stderr)
