"""`thorp test`, its commands in `thorp play`, and `play --record`."""
import json
import xml.etree.ElementTree as ElementTree

from harness import ROOT, ToolTest

ONCE = {"type": "mainStory", "once": True, "destinations": ["mill"]}
VILLAGE = {
    "project": {"thorp": "1.1"},
    "phases": ["morning", "evening"],
    "chapters": ["start", "later"],
    "stats": [{"id": "coins"}, {"id": "trust", "perVillager": True}],
    "destinations": [{"id": "mill", "spawnpoints": ["door", "loft"]}, {"id": "inn", "spawnpoints": ["bar"]}],
    "villagers": ["ada", "bo"],
    "opportunities": [
        {"id": "ask", "villager": "ada", **ONCE, "lines": [{"id": "hello", "text": "Café? You have {coins}."}],
         "choices": [
            {"id": "yes", "lines": ["Good."],
             "effects": [{"stat": "coins", "add": 3}, {"stat": "trust", "add": -2}, {"chapter": "later"}]},
            {"id": "no way"}, {"id": "pay", "requires": [{"stat": "coins", "atLeast": 9}]}]},
        {"id": "end", "villager": "bo", **ONCE, "isEnabledBy": ["yes"], "phases": ["evening"],
         "requires": [{"clock": "day", "atLeast": 3}], "choices": [{"id": "fin"}]}]}
STORY = """day
expect here ask
expect absent end
expect at ada mill
expect away bo
expect offers
talk ask
expect offers 'no way' yes
expect said hello
expect said Cafe\u0301? You have 0
expect said {coins}
expect refused choose pay
expect said hello
choose yes
expect said Good.
expect stat coins 3
expect stat trust -3..-1 ada
expect chapter later
expect made yes
expect refused talk end 1
talk end 2
1
expect made fin
"""
# Each is wrong after `day` and `talk ask`.
FAILURES = {
    "expect here end": '"end" is in no live slot',
    "expect absent ask": '"ask" is in a live slot',
    "expect absent asks": 'there is no opportunity "asks"; did you mean "ask"?',
    "expect at ada inn": '"ada" is at "mill", not at "inn"',
    "expect at bo inn": '"bo" is away, not at "inn"',
    "expect away ada": '"ada" is at "mill", not away',
    "expect offers yes": '"no way" is also offered',
    "expect offers yes pay": '"pay" is not offered, but "no way" is',
    "expect said Good.": '"Good." was not said',
    "expect said ''": "every line holds the empty text",
    "expect stat coins 1..2": '"coins" is 0, not 1..2',
    "expect stat coins 2..1": '"2..1" is neither a whole number nor a range such as 2..5',
    "expect stat trust 1 ada": '"trust" of "ada" is 0, not 1',
    "expect stat trust 0": "name a villager exactly when the stat is per villager",
    "expect chapter later": 'the chapter is "start", not "later"',
    "expect made yes": '"yes" has not been made',
    "expect refused choose yes": "`choose yes` is not refused",
    "expect refused save x.save": "`save x.save` is not refused",
    "expect refused expect refused day": "one `expect refused` cannot hold another",
    "expect at ada": "at takes VILLAGER DESTINATION",
    "talk end": '"end" is in no live slot',
    "talk end 5": '"end" did not come within 5 days',
    "talk end -1": '"-1" is not a number of days from 0 to 10000',
    "seed late": "seeds are named once, by the first command of a new game",
    "talk 'ask": "a quote is not closed",
}


class StoryTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("game/village.json", VILLAGE)

    def report(self, script, status=1):
        self.write("a.play", script)
        return json.loads(self.thorp("test", "game", "a.play", "--format", "json", status=status).stdout)["tests"][0]


class Running(StoryTest):
    def test_every_command_can_pass(self):
        self.assertEqual(self.report("# A comment.\n\nseeds 4\n" + STORY, status=0),
                         {"file": "a.play", "passed": True, "seeds": 4, "failures": []})

    def test_every_command_can_fail(self):
        names = [self.write(f"{index}.play", f"day\ntalk ask\n\n{line}\nday\n") for index, line in enumerate(FAILURES)]
        tests = json.loads(self.thorp("test", "game", *names, "--format", "json", status=1).stdout)["tests"]
        failures = [failure for test in tests for failure in test["failures"]]
        self.assertEqual({failure["command"]: failure["message"] for failure in failures}, FAILURES)
        self.assertEqual({(failure["line"], failure["seed"]) for failure in failures}, {(4, "test")})

    def test_a_failure_says_what_why_would(self):
        for before, line, asked in [("day", "expect here end", "end"), ("day", "visit bo", "bo"),
                                    ("day\ntalk ask", "choose pay", "pay")]:
            why = self.thorp("play", "game", "--seed", "test", stdin=f"{before}\nwhy {asked}\n").stdout
            said = why.split(f"> why {asked}\n")[1].splitlines()
            self.assertGreater(len(said), 1)
            rows = self.report(f"{before}\n{line}\n")["failures"][0]["why"]
            self.assertEqual(["  " * row["depth"] + row["text"] for row in rows], said)

    def test_each_seed_is_played_and_can_be_played_again(self):
        script = "seeds 12\nday\nopen door\n"
        failed = [failure["seed"] for failure in self.report(script)["failures"]]
        seeds = ["test", *(f"test-{number}" for number in range(2, 13))]
        self.assertEqual(failed, [seed for seed in seeds
                                  if self.play("game", script.splitlines(), "--seed", seed)[-1]["event"] == "refused"])
        self.assertLess(len(failed), 12)
        shown = self.thorp("test", "game", "a.play", status=1).stdout
        self.assertEqual(shown.count("a.play:3: error"), 1)
        self.assertIn(f"Seed: {failed[0]} (this line fails with {len(failed)} of 12 seeds)", shown)
        self.assertEqual([failure["seed"] for failure in self.report("seed a 'b c'\nclose\n")["failures"]],
                         ["a", "b c"])
        self.assertEqual(self.report("seeds 0\nday\n")["failures"][0]["line"], 1)

    def test_the_contents_own_tests_are_found_and_stay_out_of_the_pack(self):
        self.thorp("bake", "game", "-o", "before.pack", "--embed-assets")
        self.assertIn("no story test", self.thorp("test", "game", status=1).stderr)
        self.thorp("test", "before.pack", status=2)
        self.write("game/tests/a.play", STORY)
        self.write("game/tests/deep/é b.play", "day\r\nclose\r\n".encode("utf-16"))
        self.write("game/tests/notes.txt", "close")
        self.write("game/other/c.play", "close")
        self.thorp("bake", "game", "-o", "after.pack", "--embed-assets", "--werror")
        self.assertEqual((self.dir / "after.pack").read_bytes(), (self.dir / "before.pack").read_bytes())
        self.assertRegex(self.thorp("test", "game", status=1).stdout,
                         r"(?s)^game/tests/deep/é b.play:2: .*1 passed, 1 failed")
        self.thorp("test", "after.pack", "game/tests/a.play")

    def test_junit_holds_any_text(self):
        self.write("good.play", "day")
        self.write("<&>.play", "day\nexpect said '</failure>\"\x1b\uffff'\n")
        self.write("bytes.play", b"day\n\xff\n")
        done = self.thorp("test", "game", "good.play", "<&>.play", "bytes.play", "none.play", "--format", "junit",
                          status=1)
        (suite,) = ElementTree.fromstring(done.stdout)
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("4", "3"))
        self.assertEqual([len(case) for case in suite], [0, 1, 1, 1])
        for case, start in zip(suite[1:],
                               ['<&>.play:2: error: "</failure>"', "bytes.play:2: ", "cannot read none.play"]):
            self.assertTrue(case[0].text.startswith(start), case[0].text)

    def test_saves_stay_in_memory_or_lie_beside_the_test(self):
        self.write("game/tests/a.play", "day\nsave a.save\nset coins 2\nload a.save\nexpect stat coins 0\n"
                                        "load old.save\nexpect stat coins 7\n")
        self.play("game", ["set coins 7", "save game/tests/old.save"])
        self.thorp("test", "game")
        self.assertEqual([path.name for path in self.dir.rglob("*.save")], ["old.save"])

    def test_the_samples_own(self):
        self.assertIn("10 passed", self.thorp("test", ROOT / "content").stdout)


class InPlay(StoryTest):
    def test_each_command_has_one_answer(self):
        answers = self.play("game",
                            ["seed spring autumn", "day", "talk ask", "choose yes", "talk end 2",
                             "expect made yes", "state"])
        self.assertEqual([answer["event"] for answer in answers],
                         ["seed", "day", "open", "choice", "open", "expect", "state"])
        self.assertEqual([answers[-1][key] for key in ("seed", "day", "phase")], ["spring", 3, "evening"])

    def test_a_failure_changes_nothing(self):
        answers = self.play("game", ["day", "talk ask", "save before.save", *FAILURES, "save after.save", "choose yes"])
        self.assertEqual([answer.get("reason") for answer in answers[3:-2]], list(FAILURES.values()))
        self.assertEqual((self.dir / "after.save").read_bytes(), (self.dir / "before.save").read_bytes())
        self.assertEqual(answers[-1]["choice"], "yes")
        self.assertFalse((self.dir / "x.save").exists())


class Recording(StoryTest):
    def record(self, typed, *options):
        self.thorp("play", "game", "--record", "a.play", *options, stdin=typed)
        self.thorp("test", "game", "a.play")
        return (self.dir / "a.play").read_text("utf-8").splitlines()

    def test_a_game_becomes_a_test_that_an_edit_can_fail(self):
        typed = "0\nwhy end\nlook\n1\nchoose pay\n1\nexpect said Good\nquit\nday\n"
        self.assertEqual(self.record(typed, "--seed", "it's"),
                         ["seed 'it'\\''s'", "day", "talk ask", "expect offers yes 'no way'", "choose yes",
                          "expect stat coins 3", "expect stat trust -2 ada", "expect chapter later",
                          "expect said Good"])
        self.write("game/village.json", json.dumps(VILLAGE).replace('"add": 3', '"add": 4'))
        self.assertIn("a.play:6", self.thorp("test", "game", "a.play", status=1).stdout)

    def test_a_fresh_seed_an_undo_and_a_loaded_save(self):
        self.record("day\ntalk ask\nchoose yes\nundo\nsave a.save\nchoose 'no way'\nload a.save\nchoose yes\n")
        self.assertEqual(self.record("choose yes\n", "--load", "a.save")[:2], ["load a.save", "choose yes"])
        self.assertEqual(self.record("seeds 3\nday\n"), ["seed test", "day"])

    def test_what_it_will_not_write(self):
        self.write("b.play", "day\n")
        self.play("game", ["save slot"])
        for options in (["game/village.json"], ["b.play", "--script", "b.play"], ["slot", "--load", "slot"]):
            before = (self.dir / options[0]).read_bytes()
            self.thorp("play", "game", "--record", *options, status=1)
            self.assertEqual((self.dir / options[0]).read_bytes(), before)
        for options in (["-"], ["a.play", "--counter", "3"], ["a.play", "--seed", "a\nb"]):
            self.thorp("play", "game", "--record", *options, status=2)
