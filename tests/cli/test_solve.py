"""`solve`, `hint` and the warnings about scenarios, held against a search that takes no short cut."""
import functools
import itertools
import json
import random
import re
import shlex
import unittest

from harness import ROOT, SCHOOL, ToolTest

REAL = ROOT.parent / "shared/real/content"


def step(*postconditions, kind="none"):
    return {"postconditions": list(postconditions), "messageType": kind}


def add_toggles(objects, steps, count, needs="self", also=()):
    for name in (f"lamp{i}" for i in range(count)):
        objects[name] = {"states": ["off", "on"], "mobile": True}
        steps[f"{name}/off+{needs}"] = step(f"{name}/on", *also)
        steps[f"{name}/on+{needs}"] = step(f"{name}/off", *also)


def random_scenario(rng):
    """Steps mostly stay within a pair of objects, so that scenarios often fall into parts."""
    names = rng.sample(["a", "b c", "it's", "#é", "$x", "back\\slash", 'q"'], rng.randint(2, 6))
    objects = {name: {"states": list("pqrs"[:rng.choice([1, 2, 3, 3, 4])]), "mobile": rng.random() < 0.8}
               for name in names}
    steps = {}

    def state(name):
        return f"{name}/{rng.choice(objects[name]['states'] + ['p'])}"

    for _ in range(rng.randint(2, 6) * len(names)):
        first = rng.randrange(len(names)) // 2 * 2
        near = names if rng.random() < 0.1 else names[first:first + 2]
        actor, receiver = rng.choice(near), rng.choice(near)
        key = f"{state(actor)}+{'self' if actor == receiver else state(receiver)}"
        changed = rng.choices(near, k=rng.choice([0, 1, 2, 2, 3]))
        steps[key] = step(*(f"{name}/{rng.choice(objects[name]['states'])}" for name in changed),
                          kind="gold" if rng.random() < 0.1 else "good")
    return objects, steps


class BruteForce:
    """A setting is the set of every object's `object/state`."""

    def __init__(self, objects, steps):
        self.objects, self.steps = objects, steps
        self.start = frozenset(f"{name}/{entry['states'][0]}" for name, entry in objects.items())
        self.has_gold = any(entry["messageType"] == "gold" for entry in steps.values())
        self.reachable = self.distances(self.start, past_gold=True)
        self.before_a_win = self.distances(self.start, past_gold=False)
        self.dead_ends = {setting: distance for setting, distance in self.before_a_win.items()
                          if self.has_gold and self.moves_to_win(setting) is None}
        ran = {key for setting in self.reachable for key, _, _ in self.moves(setting)}
        every_state = {f"{name}/{state}" for name, entry in objects.items() for state in entry["states"]}
        self.unreached_steps = sorted(set(steps) - ran)
        self.unreached_states = sorted(every_state.difference(*self.reachable))

    @functools.cache
    def moves(self, setting):
        return list(self.find_moves(setting))

    def find_moves(self, setting):
        for key, entry in self.steps.items():
            actor, receiver = key.split("+")
            can_drag = receiver in setting and self.objects[actor.split("/")[0]]["mobile"]
            if actor in setting and (receiver == "self" or can_drag):
                after = dict(state.split("/") for state in [*setting, *entry["postconditions"]])
                yield key, frozenset(map("/".join, after.items())), entry["messageType"] == "gold"

    def distances(self, start, past_gold):
        found, queue = {start: 0}, [start]
        for setting in queue:
            for _, after, gold in self.moves(setting):
                if after not in found and (past_gold or not gold):
                    found[after] = found[setting] + 1
                    queue.append(after)
        return found

    def moves_to_win(self, start):
        return min((distance + 1 for setting, distance in self.distances(start, past_gold=False).items()
                    if any(gold for _, _, gold in self.moves(setting))), default=None)

    def command(self, key):
        names = [side.split("/")[0] for side in key.split("+") if side != "self"]
        return ["click" if len(names) == 1 else "drag", *names]

    def follow(self, commands, setting=None):
        """Where the commands lead, and whether each was gold."""
        setting, golds = setting or self.start, []
        for line in commands:
            [(setting, gold)] = [move[1:] for move in self.moves(setting) if self.command(move[0]) == shlex.split(line)]
            golds.append(gold)
        return setting, golds


class ScenarioTest(ToolTest):
    def write_scenario(self, name, objects, steps):
        self.write(f"content/{name}/objects.json", {"objects": objects})
        self.write(f"content/{name}/matrix.json", {"steps": steps})

    def solve(self, source, name, *options):
        return json.loads(self.thorp("solve", source, name, "--json", *options).stdout)


class RandomScenarios(ScenarioTest):
    @classmethod
    def setUpClass(cls):
        cls.cases = {f"s{seed}": BruteForce(*random_scenario(random.Random(seed))) for seed in range(120)}

    def setUp(self):
        super().setUp()
        for name, truth in self.cases.items():
            self.write_scenario(name, truth.objects, truth.steps)
        self.thorp("bake", "content", "-o", "all.pack")

    def test_the_warnings_are_the_same_on_any_threads(self):
        alone = self.check("content", "--threads", 1)
        self.assertGreater(len({entry["file"] for entry in alone}), len(self.cases))
        for threads in (2, 7):
            self.assertEqual(self.check("content", "--threads", threads), alone)

    def assert_shortest_win(self, truth, commands):
        self.assertEqual(truth.follow(commands)[1], [False] * (truth.moves_to_win(truth.start) - 1) + [True])

    def assert_shortest_dead_end(self, truth, commands):
        setting, golds = truth.follow(commands)
        self.assertIn(setting, truth.dead_ends)
        self.assertEqual(golds, [False] * min(truth.dead_ends.values()))

    def test_solve_agrees(self):
        for name, truth in self.cases.items():
            with self.subTest(name):
                found = self.solve("all.pack", name, "--max-states", len(truth.reachable))
                self.assertEqual([found[key] for key in ("complete", "states", "deadEnds")],
                                 [True, len(truth.reachable), len(truth.dead_ends)])
                self.assertEqual(found["unreachedStates"], truth.unreached_states)
                self.assertEqual(found["unreachedSteps"], truth.unreached_steps)
                self.assertEqual(found["solution"] is None, truth.moves_to_win(truth.start) is None)
                self.assertEqual(found["deadEndExample"] is None, not truth.dead_ends)
                if found["solution"]:
                    self.assert_shortest_win(truth, found["solution"])
                    answers = self.play("all.pack", [f"scenario {name}", *found["solution"]])
                    self.assertTrue(answers[-1]["won"])
                if truth.dead_ends:
                    self.assert_shortest_dead_end(truth, found["deadEndExample"])

    def test_a_search_cut_short_says_nothing_false(self):
        cut = 0
        for name, truth in self.cases.items():
            found = self.solve("all.pack", name, "--max-states", 3)
            if not found["complete"]:
                cut += 1
                self.assertEqual([found[key] for key in ("deadEnds", "unreachedStates", "unreachedSteps")], [0, [], []])
                self.assertLess(found["states"], len(truth.reachable))
                if found["solution"]:
                    self.assert_shortest_win(truth, found["solution"])
        self.assertGreater(cut, 30)

    def test_check_agrees(self):
        warnings = self.check("content")
        softlocks = 0
        for name, truth in self.cases.items():
            with self.subTest(name):
                said = [entry["message"] for entry in warnings if f'scenario "{name}"' in entry["message"]]

                def named(pattern):
                    return sorted(found[1] for found in (re.match(pattern, text) for text in said) if found)

                self.assertEqual(named(r'state "(.*)" of scenario'), truth.unreached_states)
                self.assertEqual(named(r'(?:gold )?step "(.*)" of scenario'), truth.unreached_steps)
                plays = named(r".* has a dead end: .* after: (.*)")
                self.assertEqual(len(plays), bool(truth.dead_ends) and truth.start not in truth.dead_ends)
                for play in plays:
                    softlocks += 1
                    self.assert_shortest_dead_end(truth, play.split("; "))
        self.assertGreater(softlocks, 10)

    def test_hints_agree(self):
        rng = random.Random(1)
        script, expected = [], []
        for (name, truth), _ in itertools.product(self.cases.items(), range(3)):
            script.append(f"scenario {name}")
            setting, won = truth.start, False
            for _ in range(5):
                script.append("hint")
                expected.append((truth, setting, won))
                moves = truth.moves(setting)
                if moves:
                    key, setting, gold = rng.choice(moves)
                    script.append(shlex.join(truth.command(key)))
                    won = won or gold
        hints = [answer for answer in self.play("all.pack", script) if answer["event"] == "hint"]
        self.assertEqual(len(hints), len(expected))
        self.assertEqual({hint["kind"] for hint in hints}, {"move", "won", "stuck", "no-goal"})
        for hint, (truth, setting, won) in zip(hints, expected):
            moves = truth.moves_to_win(setting)
            kind = "won" if won else "move" if moves else "stuck" if truth.has_gold else "no-goal"
            self.assertEqual(hint["kind"], kind)
            if kind == "move":
                after, [gold] = truth.follow([hint["move"]], setting)
                self.assertEqual((hint["moves"], 0 if gold else truth.moves_to_win(after)), (moves, moves - 1))


class KnownScenarios(ScenarioTest):
    def volcano(self):
        folder = SCHOOL / "scenarios/volcano"
        return (json.loads((folder / "objets.json").read_bytes())["objets"],
                json.loads((folder / "matrice.json").read_bytes())["étapes"])

    def test_the_volcano(self):
        found = self.solve(SCHOOL, "volcano")
        self.assertEqual((found["states"], len(found["solution"]), found["deadEnds"]), (9, 4, 2))
        self.assertEqual(found["deadEndExample"], ["click vinegar", "drag vinegar soda"])
        self.assertFalse(self.solve(SCHOOL, "volcano", "--max-states", 8)["complete"])
        text = self.thorp("solve", SCHOOL, "volcano").stdout
        self.assertIn("Shortest win, in 4 moves:\n  drag clay tray\n", text)
        self.assertIn("States never reached:\n  tray/painted\n", text)

    @unittest.skipUnless(REAL.is_dir(), "the Cabane scenario is not part of the project")
    def test_cabane(self):
        found = self.solve(REAL, "Cabane")
        self.assertEqual((found["states"], len(found["solution"]), found["deadEnds"]), (1416, 18, 0))
        self.assertEqual((found["unreachedStates"], found["unreachedSteps"]), (["terre/finie"], []))

    def test_an_unknown_scenario(self):
        self.assertIn('did you mean "volcano"', self.thorp("solve", SCHOOL, "volcanoe", status=1).stderr)

    def test_unrelated_toggles_are_counted_without_being_searched(self):
        objects, steps = self.volcano()
        objects["hand"] = {"states": ["empty", "full"]}
        add_toggles(objects, steps, 100, needs="hand/empty", also=["hand/empty"])
        self.write_scenario("lamps", objects, steps)
        found = self.solve("content", "lamps", "--max-states", 200)
        self.assertEqual((found["complete"], found["states"], found["deadEnds"]), (True, 9 << 100, 2 << 100))

    def test_toggles_that_cannot_influence_a_win_hide_no_fault_and_no_win(self):
        objects, steps = self.volcano()
        add_toggles(objects, steps, 100, needs="tray/cone")
        steps["clay/used+self"] = step(*(f"lamp{i}/off" for i in range(100)))
        self.write_scenario("lamps", objects, steps)
        self.assertEqual(sorted(entry["code"] for entry in self.check("content")), ["dead-end", "unreached-state"])
        self.assertEqual(self.play("content", ["scenario lamps", "hint"])[1]["moves"], 4)
        found = self.solve("content", "lamps", "--max-states", 50)
        self.assertEqual((found["complete"], len(found["solution"])), (False, 4))

    def test_check_says_when_its_budget_runs_out(self):
        """Four dials of 40 positions, all of which bear on the win."""
        objects = {name: {"states": [str(i) for i in range(40)], "mobile": True} for name in "abcd"}
        steps = {f"{name}/{i}+self": step(f"{name}/{i + 1}") for name in "abcd" for i in range(39)}
        steps.update({"a/39+b/39": step("c/0"), "c/39+d/39": step(kind="gold")})
        self.write_scenario("dials", objects, steps)
        self.assertEqual([entry["code"] for entry in self.check("content")], ["incomplete-search"])


class AnyOrder(ScenarioTest):
    """Each has over a million states, and must be won within a budget of 5,000."""

    def things(self, name, count, *states):
        return {f"{name}{i:02}": {"states": list(states), "mobile": True} for i in range(count)}

    def counter(self, top):
        return {"states": [f"n{i}" for i in range(top + 1)], "mobile": True}

    def filling(self, things, ready, basket):
        return {f"{thing}/{ready}+{basket}/n{n}": step(f"{thing}/in", f"{basket}/n{n + 1}")
                for thing in things for n in range(len(things))}

    def assert_won_in(self, moves, objects, steps):
        self.write_scenario("chore", objects, steps)
        found = self.solve("content", "chore", "--max-states", 5000)
        self.assertEqual((found["complete"], len(found["solution"] or [])), (False, moves))
        _, hint, *played = self.play("content", ["scenario chore", "hint", *found["solution"]])
        self.assertEqual(hint["moves"], moves)
        self.assertEqual([answer["won"] for answer in played], [False] * (moves - 1) + [True])

    def test_a_basket_that_counts(self):
        eggs = self.things("egg", 40, "out", "in")
        self.assert_won_in(41, eggs | {"basket": self.counter(40)},
                           self.filling(eggs, "out", "basket") | {"basket/n40+self": step(kind="gold")})

    def test_things_that_are_washed_first_and_can_be_taken_out(self):
        eggs = self.things("egg", 20, "dirty", "clean", "in")
        steps = self.filling(eggs, "clean", "basket") | {"basket/n20+self": step(kind="gold")}
        for egg in eggs:
            steps[f"{egg}/dirty+self"] = step(f"{egg}/clean")
            steps |= {f"basket/n{n + 1}+{egg}/in": step(f"{egg}/clean", f"basket/n{n}") for n in range(20)}
        self.assert_won_in(41, eggs | {"basket": self.counter(20)}, steps)

    def test_two_kinds_for_two_baskets(self):
        apples, pears = self.things("apple", 15, "out", "in"), self.things("pear", 12, "out", "in")
        steps = self.filling(apples, "out", "box") | self.filling(pears, "out", "sack")
        self.assert_won_in(28, apples | pears | {"box": self.counter(15), "sack": self.counter(12)},
                           steps | {"box/n15+sack/n12": step(kind="gold")})

    def test_a_basket_that_does_not_count_and_a_list_that_is_ticked_off(self):
        eggs = self.things("egg", 24, "out", "in")
        for key in ("{egg}/in+list/n{n}", "list/n{n}+{egg}/in"):
            steps = {"list/n24+self": step(kind="gold")}
            for n, egg in enumerate(eggs):
                steps[f"{egg}/out+basket/open"] = step(f"{egg}/in", "basket/open")
                steps[f"{egg}/in+self"] = step(f"{egg}/out")
                steps[key.format(egg=egg, n=n)] = step(f"list/n{n + 1}")
            self.assert_won_in(49, eggs | {"basket": {"states": ["open"]}, "list": self.counter(24)}, steps)

    def test_dials_of_different_lengths(self):
        tops = {"a": 40, "b": 41, "c": 42, "d": 43}
        steps = {f"{name}/n{i}+self": step(f"{name}/n{i + 1}") for name, top in tops.items() for i in range(top - 1)}
        steps |= {"a/n39+b/n40": step("a/n40"), "c/n41+d/n42": step("c/n42"), "a/n40+c/n42": step(kind="gold")}
        self.assert_won_in(165, {name: self.counter(top) for name, top in tops.items()}, steps)

    def test_one_broken_egg_is_known_to_be_the_end(self):
        eggs = self.things("egg", 24, "out", "in", "broken")
        steps = self.filling(eggs, "out", "basket") | {f"{egg}/out+self": step(f"{egg}/broken") for egg in eggs}
        steps["basket/n24+self"] = step(kind="gold")
        self.write_scenario("chore", eggs | {"basket": self.counter(24)}, steps)
        self.assertEqual(self.play("content", ["scenario chore", "click egg07", "hint"])[-1]["kind"], "stuck")
