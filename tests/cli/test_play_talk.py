"""thorp play with a calendar, phases and conversations: what the transcripts leave open."""
import copy
import re

from harness import SCHOOL, ToolTest

HARBOUR = {
    "months": [{"id": "spring", "name": "Spring", "days": 28}, {"id": "summer", "days": 28}],
    "weekdays": [{"id": "oak", "name": "Oakday"}, "ash"],
    "phases": [{"id": "morning", "name": "Morning"}, "noon", {"id": "evening", "name": "Evening"}],
    "stats": [{"id": "coins", "name": "Coins", "start": 3}, {"id": "trust", "perVillager": True}],
    "conditions": [{"id": "fair", "monthDays": [13]}],
    "destinations": [{"id": "pier", "spawnpoints": ["steps", "board"]},
                     {"id": "inn", "spawnpoints": ["bar"], "requires": [{"condition": "fair"}]}],
    "schedules": [{"id": "maren.work", "villager": "maren", "destination": "pier", "priority": 1,
                   "phases": ["morning"]},
                  {"id": "maren.home", "villager": "maren", "destination": "inn"}],
    "villagers": [
        {"id": "maren", "name": "Maren", "choices": ["gift"], "topics": [
            {"id": "nets", "lines": ["Nets again.", {"text": "Eh, Jory?", "requires": [{"present": ["jory"]}]}]}]},
        {"id": "jory", "name": "Jory", "weekdays": ["oak"]}],
    "choices": [
        {"id": "dusk", "when": "dayEnd", "lines": ["The lamps go out."]},
        {"id": "letter", "when": "dayStart", "lines": ["A letter lies on the mat."]},
        {"id": "gift", "text": "Have an eel.", "perVillager": True, "cooldown": 0, "then": "stay",
         "costs": {"coins": 1}, "outcomes": [{"id": "thanks", "lines": [{"speaker": "maren", "text": "Thanks."}]}]}],
    "opportunities": [
        {"id": "notice", "spawnpoints": ["board"], "phases": ["morning"], "lines": ["The fair is on the 13th."]},
        {"id": "quarrel", "villager": "maren", "cast": ["jory"], "spawnpoints": ["steps"], "phases": ["noon"],
         "lines": ["He cut my net."], "choices": [
             {"id": "ask", "text": "What happened?", "lines": ["Ask him."], "choices": [
                 {"id": "pay", "text": "I'll pay.", "costs": {"coins": 5}},
                 {"id": "shrug", "text": "Never mind.", "then": "top"}]}]}],
}


class Harbour(ToolTest):
    def setUp(self):
        super().setUp()
        self.village = copy.deepcopy(HARBOUR)

    def answers(self, *commands):
        self.write("harbour/village.json", self.village)
        return self.play("harbour", commands, "--seed", "s")

    def shown(self, *commands):
        """The text of the last command."""
        self.write("harbour/village.json", self.village)
        text = self.thorp("play", "harbour", "--seed", "s", stdin="\n".join(commands) + "\n").stdout
        return re.split(r"(?m)^> .*\n", text)[-1]


class Boards(Harbour):
    def test_lines_arrive_around_a_date_in_the_games_own_names(self):
        self.assertRegex(self.shown("day", "day 0002-01-03"),
                         "^  The lamps go out.\nDay 2 · Oakday 3 Spring, year 2 · Morning\n"
                         "  A letter lies on the mat.\n")

    def test_the_boards_lines_come_back_after_a_load(self):
        self.assertIn("Morning\n  A letter lies on the mat.\n\n  pier\n",
                      self.shown("day", "save a.save", "phase", "load a.save", "look"))

    def test_who_is_where(self):
        morning = self.shown("day")
        self.assertRegex(morning, r"2  \(visit\) +Maren +\[maren.work\]\n  Away: Jory\n")
        noon = self.shown("day", "phase")
        self.assertRegex(noon, r"1  steps +Maren, Jory +He cut my net. \[quarrel\]\n$")
        self.assertRegex(self.shown("day", "phase", "history 1 morning"), r"Morning\n(.*\n)+.*\[maren.work\]")

    def test_numbers_visit_and_go_through_the_phases(self):
        self.assertEqual(self.shown("day", "2", "1", "0", "0", "1", "1", "0", "0", "0", "state"),
                         self.shown("day", "visit maren", "choose gift", "close", "phase", "open steps", "choose ask",
                                    "close", "phase", "day", "state"))

    def test_bookkeeping_is_cut_short_but_lines_are_not(self):
        self.village["villagers"] += [f"extra{n}" for n in range(20)]
        self.village["choices"].append({"id": "drift", "when": "dayStart", "priority": 1, "forEachVillager": True,
                                        "effects": [{"stat": "trust", "add": -1}]})
        text = self.shown("day")
        self.assertEqual(text.count("-1, now -1 [drift]"), 8)
        self.assertIn("A letter lies on the mat.\n  and the effects of 14 more automatic choices\n", text)

    def test_a_line_made_for_each_villager_says_whose_it_is(self):
        self.village["villagers"].append({"id": "zed", "name": "Old Zed"})
        self.village["choices"].append({"id": "wave", "when": "dayStart", "forEachVillager": True,
                                        "requires": [{"speakers": ["zed"]}], "lines": ["Up early?"]})
        self.assertIn("\n  * Old Zed\n  Up early?\n", self.shown("day"))

    def test_a_letter_has_its_title(self):
        self.village["choices"][1]["text"] = "From Aunt Win"
        self.assertIn("\n  * From Aunt Win\n  A letter lies on the mat.\n", self.shown("day"))

    def test_a_villager_in_a_slot_is_visited_through_it(self):
        visit = self.shown("day", "phase", "visit maren")
        self.assertEqual(self.shown("day", "phase", "1", "2"), visit)
        self.village["opportunities"][1]["choices"] = ["nod"]
        self.village["choices"].append({"id": "nod"})
        self.assertEqual(self.shown("day", "phase", "1", "1", "1"), visit)

    def test_a_schedules_name_says_what_the_villager_is_doing(self):
        self.village["villagers"].append("zed")
        self.village["schedules"].append({"id": "zed.nap", "name": "Dozing", "villager": "zed", "destination": "pier"})
        self.assertRegex(self.shown("day"), r"\(visit\) +zed +Dozing \[zed.nap\]\n")

    def test_refusals_name_their_cause(self):
        for commands, cause in [
            (["phase"], "no day has begun"),
            (["visit maren"], "no day has begun"),
            (["day", "phase evening", "phase"], "this is today's last phase; `day` begins the next day"),
            (["day", "phase", "phase morning"], '"morning" is not later than "noon"'),
            (["day", "phase evning"], 'there is no phase "evning"; did you mean "evening"?'),
            (["day", "phase evening", "history 1 noon"], 'day 1 had no board in "noon"'),
            (["day", "visit jory"], '"jory" is away in this phase'),
            (["day", "visit maren", "choose shrug"], '"maren" does not offer "shrug"'),
            (["day", "phase", "open steps", "choose ask", "choose pay"],
             'the menu after "ask" does not offer "pay". It costs 5 "coins", but that stat is only 3.'),
            (["day", "why marren"], 'there is no villager "marren"; did you mean "maren"?'),
            (["day", "why quarrel maren"], "only a choice is explained with a villager"),
        ]:
            with self.subTest(commands):
                self.assertEqual(self.answers(*commands)[-1], {"event": "refused", "reason": cause})
        self.assertEqual(self.play(SCHOOL, ["day", "phase"])[-1]["reason"], "this game has no phases")


class Conversations(Harbour):
    QUARREL = ("day", "phase", "open steps", "choose ask")

    def test_only_the_lines_that_were_said(self):
        self.assertIn("Maren · pier\n  Nets again.\n   1  Have an eel.", self.shown("day", "visit maren"))
        self.assertIn("  Nets again.\n  Eh, Jory?\n", self.shown("day", "phase", "visit maren"))

    def test_a_remark_is_shown_though_it_closes_itself(self):
        self.assertEqual(self.shown("day", "open board"), "pier, board\n  The fair is on the 13th.\n")

    def test_an_outcome_is_not_put_in_the_players_mouth(self):
        self.assertEqual(self.shown("day", "visit maren", "choose gift"),
                         "» Have an eel.\n  Coins -1, now 2\n  Maren: Thanks.\n")

    def test_the_conversation_so_far_stays_in_view(self):
        expected = ("Maren, Jory · pier, steps\n  He cut my net.\n» What happened?\n  Ask him.\n"
                    '   -  I\'ll pay. (price: Coins × 5) [pay]  You have 3.\n'
                    "   2  Never mind. [shrug]\n   3  Talk of something else [visit maren]\n")
        for detour in (["look"], ["visit maren", "open steps"], ["choose shrug", "undo", "look"],
                       ["save a.save", "day", "load a.save", "look"]):
            with self.subTest(detour):
                self.assertEqual(self.shown(*self.QUARREL, *detour), expected)

    def test_a_greeting_that_is_repeated_stands_once(self):
        self.assertEqual(self.shown("day", "phase", "1", "0", "1").count("He cut my net."), 1)

    def test_replay_keeps_what_was_said(self):
        self.answers(*self.QUARREL, "save a.save")
        self.thorp("replay", "harbour", "a.save", "-o", "b.save")
        self.assertIn("» What happened?\n  Ask him.\n", self.shown("load b.save", "look"))

    def test_a_load_tells_of_a_lost_date_phase_and_menu(self):
        self.answers("day 0001-01-27", *self.QUARREL[1:], "save a.save")
        self.village["months"][0]["days"] = 20
        self.village["phases"].remove("noon")
        del self.village["opportunities"][1]["phases"], self.village["opportunities"][1]["choices"][0]["choices"]
        findings = {found["kind"]: found["text"] for found in self.answers("load a.save")[0]["findings"]}
        self.assertEqual([findings[kind] for kind in ("date-gone", "phase-gone", "menu-gone")], [
            'Today\'s date in "spring" is not in the calendar; the next day is the first date after it.',
            'The phase "noon" is gone, so this board is today\'s last.',
            'The menu that was open at "steps" is gone, so the top menu is back.'])


class Why(Harbour):
    def why(self, *commands):
        """Its lines below the verdict."""
        return [line[2:] for line in self.shown(*commands).splitlines()[1:]]

    def test_a_wait_in_vain_tells_of_every_board(self):
        self.village["opportunities"][1]["requires"] = [{"stat": "coins", "atLeast": 9}]
        why = self.answers("day", "talk quarrel 1")[-1]["why"]
        self.assertEqual([row["text"] for row in why if row["depth"] < 2], [
            'On all 6 boards, last on day 2 in "evening":', 'It needs "coins" to be at least 9, not 3.',
            'On 4 of 6 boards, last on day 2 in "evening":', 'It needs the phase "noon", not "evening".',
            'On 3 of 6 boards, last on day 2 in "evening":', 'It needs "jory" in its cast, who is not free.'])

    def test_a_villagers_place(self):
        self.assertEqual(self.why("day", "why maren"), ['"maren" follows the schedule "maren.work".'])
        self.assertEqual(self.why("day", "phase", "why jory"), ['"jory" stands at "steps", for "quarrel" (filler).'])
        self.assertEqual(self.why("day", "phase evening", "why maren"), [
            '"maren" has no slot, and follows no schedule.',
            'The schedule "maren.work" needs the phase "morning", not "evening".',
            'The destination "inn" needs the condition "fair".',
            '  The condition "fair" holds only on the 13th, and this is the 1st.'])

    def test_a_cast_member_who_is_away_or_busy(self):
        self.assertEqual(self.why("day 0001-01-02", "phase", "why quarrel"), [
            'It needs "jory" in its cast, who is not free.', '  "jory" is there only on "oak", and this is "ash".'])
        self.village["project"] = {"placement": "storyFirst"}
        self.village["opportunities"].append(
            {"id": "plot", "type": "mainStory", "villager": "jory", "spawnpoints": ["board"], "lines": ["Psst."]})
        self.assertEqual(self.why("day", "phase", "why quarrel"), [
            'It needs "jory" in its cast, who is not free.', '  "jory" is busy with "plot" (mainStory) at "board".'])

    def test_a_choice_that_rests(self):
        gift = ("day", "visit maren", "choose gift", "close")
        self.assertEqual(self.why(*gift, "why gift maren"),
                         ['It was made with "maren" on day 1, and rests until day 1 is over.'])
        self.assertEqual(self.shown(*gift, "why gift jory"), '"gift" is available with "jory".\n')
        self.village["choices"].append({"id": "wish", "once": True})
        self.assertEqual(self.why("make wish", "why wish"),
                         ["It can be made only once, and was made before the first day."])

    def test_each_part_that_fails_says_what_it_needs(self):
        rich, fond = {"stat": "coins", "atLeast": 9}, {"stat": "trust", "atLeast": 2}
        needs_coins = 'It needs "coins" to be at least 9, not 3.'
        needs_trust = 'It needs "trust" of "maren" to be at least 2, not 0.'
        gift = self.village["choices"][2]
        for entry, expected in [
            (fond, [needs_trust]),
            ({"timesMade": "gift", "atLeast": 1},
             ['It needs the times that "gift" was made with "maren" to be at least 1, not 0.']),
            ({"clock": "year", "atLeast": 2}, ["It needs the year to be at least 2, not 1."]),
            ({"any": [rich, fond]}, ["It needs any one of the following.", "  " + needs_coins, "  " + needs_trust]),
            ({"not": {"stat": "coins", "atLeast": 1, "atMost": 5}},
             ['It needs "coins" not to be 1 to 5, but it is 3.']),
            ({"months": ["spring"], "phases": ["noon", "evening"]}, ['It needs the phase "noon" or "evening".']),
            ({"not": {"months": ["spring"], "monthDays": [1]}},
             ['It is ruled out by the month "spring" with the 1st.']),
            ({"speakers": ["jory"]}, ['It needs "jory" as the speaker, not "maren".']),
            ({"at": ["inn"]}, ['It needs a conversation at "inn", not at "pier".']),
            ({"present": ["jory"]}, ['It needs the presence of "jory", and "jory" is not here.']),
            ({"not": {"present": ["maren"]}}, ['It is ruled out by the presence of "maren".']),
        ]:
            with self.subTest(entry):
                gift["requires"] = [entry]
                self.assertEqual(self.why("day", "visit maren", "why gift"), expected)
                for sentence in expected:
                    self.assertIn(sentence.strip(), self.shown("day", "visit maren"))
        gift["requires"] = [fond]
        self.assertEqual(self.why("day", "why gift"),
                         ['It needs "trust" to be at least 2 for the speaker, and there is none.'])

    def test_programs_get_the_whole_tree(self):
        answer = self.answers("day", "phase evening", "why maren")[-1]
        self.assertEqual((answer["villager"], answer["destination"]), ("maren", None))
        self.assertEqual([(reason["kind"], reason["about"], reason["depth"]) for reason in answer["reasons"]], [
            ("away", "villagers/maren", 0), ("phase", "schedules/maren.work", 0),
            ("requirement", "destinations/inn", 0), ("clause-fails", "destinations/inn", 1),
            ("month-day", "conditions/fair", 2)])

    def test_a_shared_id_is_told_apart_by_its_database(self):
        self.village["choices"].append({"id": "maren"})
        _, bare, qualified = self.answers("day", "why maren", "why choices/maren")
        self.assertEqual((bare["destination"], qualified["available"]), ("pier", True))
