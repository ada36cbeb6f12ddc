"""thorp prove, and the saves that a patch strands."""
import json

from harness import ROOT, ToolTest

MAIN = {"type": "mainStory", "once": True}


def talk(name, *choices, **fields):
    return {"id": name, "spawnpoints": ["door"], "choices": [{"id": c} if isinstance(c, str) else c for c in choices],
            **fields}


def gives(name, amount, **fields):
    return {"id": name, "effects": [{"stat": "keys", "add": amount, **fields}]}


def needs(amount):
    return [{"stat": "keys", "atLeast": amount}]


class StoryTest(ToolTest):
    def village(self, *opportunities, to="game", **more):
        self.write(f"{to}/village.json", {
            "project": {"thorp": "1.1", "endings": ["fin"]}, "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
            "villagers": ["ada"], "stats": ["keys"], "opportunities": opportunities, **more})

    def scenario(self, kind):
        self.write("game/well/objects.json", {"objects": {"pump": {"states": ["dry", "wet"]}}})
        self.write("game/well/matrix.json", {"steps": {"pump/dry+self": {"messageType": kind, "message": "Creak."}}})

    def prove(self, *options, status=0, source="game"):
        return json.loads(self.thorp("prove", source, "--json", *options, status=status).stdout)

    def replay(self, claim, *more, source="game"):
        answers = self.play(source, [*claim["script"], *more], "--seed", claim["seed"])
        self.assertNotIn("refused", [answer["event"] for answer in answers])
        return answers

    def assert_sound(self, *options, source="game"):
        proof = self.prove("--complete", *options, source=source)
        self.assertEqual(proof["softlocks"], [])
        for ending in proof["endings"]:
            self.assertIn(f'"choice": "{ending["choice"]}"', json.dumps(self.replay(ending, source=source)[-1]))
        return proof

    def softlock(self):
        proof = self.prove(status=1)
        self.assertEqual((proof["endings"][0]["verdict"], proof["complete"], len(proof["softlocks"])),
                         ("reached", True, 1))
        self.replay(proof["softlocks"][0])
        return proof["softlocks"][0]

    def why_never(self):
        proof = self.prove(status=1)
        self.assertEqual((proof["endings"][0]["verdict"], [lock["script"] for lock in proof["softlocks"]]),
                         ("never", [[]]))
        return proof["endings"][0]["reason"]


class Proofs(StoryTest):
    def test_the_sample_has_no_softlock(self):
        self.assertEqual(len(self.assert_sound(source=ROOT / "content")["endings"]), 2)

    def test_fourteen_right_answers(self):
        menu = [{"id": "fin"}]
        for i in range(14):
            menu = [{"id": f"wrong{i}.{k}"} for k in range(3)] + [{"id": f"right{i}", "choices": menu}]
        self.village(talk("riddles", *menu))
        self.assertEqual(len(self.assert_sound()["endings"][0]["script"]), 17)

    def test_a_deadline_is_missed_by_waiting(self):
        self.village(talk("end", "fin", requires=[{"clock": "day", "atMost": 3}]))
        lock = self.softlock()
        self.assertEqual(lock["script"], ["day"] * 4)
        self.assertIn("deadline", lock["reason"])

    def test_spending_what_the_ending_needs(self):
        self.village(talk("find", gives("take", 3), **MAIN), talk("shop", {"id": "buy", "costs": {"keys": 1}}),
                     talk("end", {"id": "fin", "requires": needs(3)}))
        lock = self.softlock()
        self.assertEqual(lock["script"][-1], "choose buy")
        self.assertIn('"keys", which is never above 2', lock["reason"])

    def test_bad_luck(self):
        self.village(talk("find", gives("take", 1, chance=95), **MAIN), talk("end", "fin", requires=needs(1)))
        self.assertEqual(self.replay(self.softlock(), "state")[-1]["stats"]["keys"], 0)

    def test_a_higher_rank_takes_the_only_slot_for_good(self):
        self.village(talk("ask", "join"), talk("club", "sing", type="mainStory", isEnabledBy=["join"]),
                     talk("end", "fin"))
        self.assertIn("never gets a slot", self.softlock()["reason"])

    def test_leaving_a_scenario_that_starts_only_once(self):
        self.scenario("gold")
        start = {"id": "try", "effects": [{"scenario": "well", "onGold": "fin"}]}
        self.village(talk("ask", start, **MAIN), choices=[{"id": "fin"}])
        self.assertEqual(self.softlock()["script"][-1], "leave")
        self.village(talk("ask", start), choices=[{"id": "fin"}])
        self.assert_sound()

    def test_records_are_kept_for_each_villager(self):
        gift = {"id": "gift", "perVillager": True, "once": True, "effects": [{"stat": "trust", "add": 1}]}
        people = {"villagers": [{"id": name, "choices": ["gift"]} for name in ("ada", "bo")], "choices": [gift],
                  "schedules": [{"id": name, "villager": name, "destination": "mill"} for name in ("ada", "bo")],
                  "stats": [{"id": "trust", "perVillager": True}]}
        self.village(talk("end", "fin",
                          requires=[{"stat": "trust", "villager": v, "atLeast": 1} for v in ("ada", "bo")]), **people)
        self.assert_sound()
        self.village(talk("end", "fin", requires=[{"stat": "trust", "villager": "bo", "atLeast": 2}]), **people)
        self.assertIn('"trust" (of "bo"), which is never above 1', self.why_never())

    def test_a_date_that_never_comes_round(self):
        calendar = {"months": [{"id": "spring", "days": 4}], "weekdays": ["odd", "even"]}
        crowd = [talk(f"unused{i}", f"c{i}", startsEnabled=False) for i in range(70)]
        self.village(talk("end", "fin", monthDays=[3], weekdays=["odd"]), *crowd, **calendar)
        self.assert_sound()
        self.village(talk("end", "fin", monthDays=[3], weekdays=["even"]), *crowd, **calendar)
        self.assertFalse(self.prove("--budget", "20")["complete"])
        self.thorp("prove", "game", "--budget", "20", "--complete", status=1)
        self.village(talk("end", "fin", monthDays=[3], weekdays=["even"]), **calendar)
        self.why_never()

    def test_what_made_a_search_too_large_is_named(self):
        self.village(talk("dig", gives("find", [1, 9]), gives("lose", -7)), talk("end", "fin", requires=needs(90000)))
        (hindrance,) = self.prove("--budget", "2")["hindrances"]
        self.assertRegex(hindrance, r'gave up after \d+ states. What varies most: the stat "keys" \(\d+ values\), ')
        self.assertIn(hindrance, self.thorp("prove", "game", "--budget", "2").stdout)

    def test_the_budget_covers_a_scenario(self):
        """Each lamp must be lit once, and the counter wants them in order."""
        lamps = range(150)
        self.village(talk("try", {"id": "go", "effects": [{"scenario": "well", "onGold": "fin"}]}), choices=["fin"])
        self.write("game/well/objects.json", {"objects": {"count": {"states": [f"n{i}" for i in range(151)]}} | {
            f"lamp{i}": {"states": ["off", "on"], "mobile": True} for i in lamps}})
        win = {"count/n150+self": {"messageType": "gold", "message": "Lit."}}
        self.write("game/well/matrix.json", {"steps": win | {
            f"lamp{i}/off+count/n{i}": {"postconditions": [f"lamp{i}/on", f"count/n{i + 1}"]} for i in lamps}})
        self.thorp("bake", "game", "-o", "game.pack")
        proof = self.prove("--budget", "1", source="game.pack")
        self.assertEqual((proof["endings"][0]["verdict"], proof["hindrances"]),
                         ("unknown", ['The search for a win of the scenario "well" gave up.']))
        self.assertEqual(self.assert_sound(source="game.pack")["hindrances"], [])

    def test_a_trap_among_too_many_states_to_search(self):
        errands = [talk(f"errand{i}", f"done{i}", once=True) for i in range(70)]
        self.village(*errands, talk("feud", "insult", "bow", isEnabledBy=["done7"]),
                     talk("end", "fin", isEnabledBy=[f"done{i}" for i in range(70)], enableCondition="All",
                          villager="ada"),
                     villagers=[{"id": "ada", "isDisabledBy": ["insult"]}])
        proofs = [self.prove("--budget", "40", "--threads", count, status=1) for count in (1, 3)]
        self.assertEqual(proofs[0], proofs[1])
        self.assertEqual(proofs[0]["endings"][0]["verdict"], "reached")
        self.assertEqual([lock["script"][-1] for lock in proofs[0]["softlocks"]], ["choose insult"])


class Reasons(StoryTest):
    def test_a_stat_that_is_never_raised(self):
        self.village(talk("end", "fin", requires=needs(1)))
        self.assertIn('"keys", which is never above 0. Nothing raises it.', self.why_never())

    def test_a_chapter_that_is_never_entered(self):
        self.village(talk("end", "fin", chapters=["two"]), chapters=["one", "two"])
        self.assertIn('the chapter "two". Nothing enters it.', self.why_never())

    def test_a_choice_that_nothing_offers(self):
        self.village(talk("end", "fin", isEnabledBy=["rescue"]), choices=[{"id": "rescue"}])
        self.assertIn('Nothing offers "rescue"', self.why_never())

    def test_a_prize_that_cannot_be_won(self):
        self.scenario("good")
        self.village(talk("ask", {"id": "try", "effects": [{"scenario": "well", "onGold": "fin"}]}),
                     choices=[{"id": "fin"}])
        self.assertIn('"well", which cannot be won', self.why_never())


class TheGame(StoryTest):
    def setUp(self):
        super().setUp()
        self.village(talk("end", "fin", isEnabledBy=["rescue"], requires=needs(50)),
                     choices=[{"id": "rescue", "madeByGame": True}],
                     stats=[{"id": "keys", "setByGame": True}])

    def test_prove_makes_its_calls(self):
        self.assertLessEqual({"make rescue", "set keys 50"}, set(self.assert_sound()["endings"][0]["script"]))

    def test_a_stat_that_the_night_adds_to(self):
        self.village(talk("end", "fin", requires=[{"stat": "keys", "atMost": 1}, {"clock": "day", "atLeast": 3}]),
                     choices=[{**gives("night", 1), "when": "dayEnd"}],
                     stats=[{"id": "keys", "min": 0, "setByGame": True}])
        self.assertIn("set keys 0", self.assert_sound()["endings"][0]["script"])

    def test_simulate_makes_them_too(self):
        script = self.thorp("simulate", "game", "--script-of", "1").stdout
        self.assertIn("choose fin", script)
        self.assertNotIn("error",
                         [answer["event"] for answer in self.play("game", script.splitlines(), "--seed", "simulate/1")])

    def test_the_fields_are_dumped_and_are_no_rules(self):
        marked = json.loads(self.thorp("dump", "game").stdout)
        self.assertEqual(marked["project"]["endings"], ["fin"])
        self.assertIn('"madeByGame": true', json.dumps(marked))
        self.assertIn('"setByGame": true', json.dumps(marked))
        self.village(talk("end", "fin", isEnabledBy=["rescue"], requires=needs(50)), choices=[{"id": "rescue"}],
                     project={})
        self.assertEqual(json.loads(self.thorp("dump", "game").stdout)["rulesHash"], marked["rulesHash"])

    def test_an_unknown_ending_is_placed(self):
        self.village(talk("end", "finish"))
        self.assertEqual([(entry["code"], entry["line"]) for entry in self.check("game", status=1)],
                         [("unknown-reference", 5)])


class Options(StoryTest):
    def test_no_endings_is_wrong_usage(self):
        self.village(talk("end", "fin"), project={})
        self.assertIn("project.endings", self.thorp("prove", "game", status=2).stderr)
        self.assert_sound("--ending", "fin")
        self.assertIn('"fim"', self.thorp("prove", "game", "--ending", "fim", status=1).stderr)

    def test_start(self):
        self.village(talk("end", "fin", requires=[{"clock": "year", "atLeast": 2000}]))
        self.assertEqual(self.assert_sound("--start", "2030-05-06")["endings"][0]["script"][0], "day 2030-05-06")
        self.thorp("prove", "game", "--start", "2030-02-30", status=2)

    def test_a_save_keeps_its_menus_and_answers(self):
        self.village(talk("ask", {"id": "sure", "once": True, "choices": [{"id": "fin"}]}, "no", **MAIN))
        self.play("game", ["day", "open door", "choose sure", "close", "save deep.save", "undo", "undo", "choose no",
                           "day",
                           "save lost.save"], "--seed", "mine")
        ending = self.prove("--load", "deep.save", status=1)["endings"][0]
        self.assertEqual((ending["seed"], ending["script"]), ("mine", ["open door", "choose fin"]))
        self.assertEqual(self.prove("--load", "lost.save", status=1)["endings"][0]["verdict"], "never")

    def test_scripts(self):
        self.village(talk("ask", "fin", "no", **MAIN))
        self.thorp("prove", "game", "--scripts", "plays", status=1)
        self.assertEqual((self.dir / "plays/softlock-1.play").read_text().splitlines()[2:],
                         ["day", "open door", "choose no"])


class Patches(StoryTest):
    def stranded(self, *opportunities, **more):
        self.village(*opportunities, to="new", **more)
        found = [harm for harm in json.loads(self.thorp("diff", "game", "new", "--json").stdout)["saves"]
                 if harm["code"] == "strands-saves"]
        for harm in found:
            self.replay(harm, "save old.save")
            for source, verdict in (("game", "reached"), ("new", "never")):
                proof = self.prove("--load", "old.save", "--ending", "fin", source=source,
                                   status=int(verdict == "never"))
                self.assertEqual(proof["endings"][0]["verdict"], verdict)
        return [harm["script"] for harm in found]

    def setUp(self):
        super().setUp()
        self.village(talk("find", "take", **MAIN), talk("end", "fin", isEnabledBy=["take"]), project={})

    def test_a_key_hidden_in_the_past(self):
        patched = [talk("find", gives("take", 1), **MAIN), talk("end", "fin", isEnabledBy=["take"], requires=needs(1))]
        self.assertEqual(self.stranded(*patched), [["day", "open door", "choose take"]])
        self.thorp("bake", "game", "-o", "old.pack")
        self.assertIn("strands-saves", [entry["code"] for entry in self.check("new", "--baseline", "old.pack")])
        refund = {**gives("refund", 1), "when": "dayStart", "once": True, "isEnabledBy": ["take"]}
        self.assertEqual(self.stranded(*patched, choices=[refund]), [])

    def test_saves_are_said_to_be_tried_only_if_they_were(self):
        self.village(talk("find", "take", **MAIN), talk("end", "fin", "wait", isEnabledBy=["take"]), to="new")
        self.assertIn("only some saves were tried", self.thorp("diff", "game", "new").stdout)
        self.village(talk("find", "take", **MAIN), talk("end", "fin", isEnabledBy=["take"], requires=needs(1)))
        self.assertIn("Not checked", self.thorp("diff", "game", "new").stdout)

    def test_the_game_no_longer_makes_a_choice(self):
        end = talk("end", "fin", isEnabledBy=["take"])
        self.village(end, choices=[{"id": "take", "madeByGame": True}])
        self.assertEqual(self.stranded(end, choices=[{"id": "take", "madeByGame": True, "text": "New."}]), [])
        self.assertEqual(self.stranded(end, choices=["take"]), [[]])

    def test_a_new_deadline(self):
        late = talk("end", "fin", isEnabledBy=["take"], requires=[{"clock": "day", "atMost": 30}])
        self.assertEqual([script.count("day") for script in self.stranded(talk("find", "take", **MAIN), late)], [31])

    def test_too_few_keys_are_left(self):
        self.assertEqual(len(self.stranded(talk("find", gives("take", 1), **MAIN),
                                           talk("more", gives("dig", 1), **MAIN),
                                           talk("end", "fin", isEnabledBy=["take"], requires=needs(2)))), 1)
