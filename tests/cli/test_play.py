"""thorp play, as a program drives it."""
import json
import select
import subprocess
import unicodedata

from harness import SCHOOL, THORP, ToolTest

ODD = {
    "destinations": [{"id": "yard", "spawnpoints": ["it's here", 'say "hi"', "a\\b", "c#", "été"]}],
    "stats": ["coins"],
    "opportunities": [{"id": f"note{n}", "destinations": ["yard"], "choices": ["read"]} for n in range(5)],
    "behaviors": [{"id": "give", "fields": {"rate": "float", "fine": "bool", "tags": "string[]", "note": "text?"}}],
    "choices": [{"id": "read", "effects": [{"behavior": "give", "args": {"rate": 0.1, "fine": True, "tags": []}}]}],
}


class Commands(ToolTest):
    def reason(self, *commands):
        answer = self.play(SCHOOL, commands, "--seed", "tour-7")[-1]
        self.assertEqual(answer["event"], "refused", commands)
        return answer["reason"]

    def test_words_are_quoted_as_in_a_shell(self):
        self.write("odd/village.json", ODD)
        spellings = ['"it\'s here"', "it\\'s\\ here", "'say \"hi\"'", '"say \\"hi\\""', "'a\\b'", '"a\\b"', "a\\\\b",
                     "c#", "'c'\"#\"  # a comment", "\t" + unicodedata.normalize("NFD", "été") + " "]
        answers = self.play("odd", ["day", "", "  # nothing", *(f"open {word}" for word in spellings)])
        self.assertEqual([answer["event"] for answer in answers], ["day"] + ["open"] * len(spellings))

    def test_malformed_commands_are_refused_and_spend_nothing(self):
        lines = ["open 'desk", "open desk\\", "open ''", "day 2026-8-13", "day 0000-00-00", "day 2026-02-30",
                 "day 2026-01-01x", "day 10000-01-01", "roll 0", "roll 2147483648", "roll 4294967297", "roll 1.5",
                 "roll -", "history 0", "history 4294967295", "set grades many", "set grades ''", "state now",
                 "drag clay", "why", "1", "look", "quit", "log", "hint", "why exam"]
        *answers, state = self.play(SCHOOL, [*lines, "state"])
        self.assertEqual([answer["event"] for answer in answers], ["refused"] * len(lines))
        self.assertEqual(state["counter"], 0)

    def test_a_stat_is_clamped_however_long_the_number(self):
        answers = self.play(SCHOOL, ["set grades " + "9" * 30, "set grades -" + "9" * 30, "set grades +7"])
        self.assertEqual([answer["value"] for answer in answers], [20, 0, 7])

    def test_refusals_name_their_cause(self):
        day = "day 2026-08-13"
        self.assertIn('did you mean "front_row"', self.reason("open front_rwo"))
        self.assertIn("curly quotes", self.reason("open “desk”"))
        self.assertIn("quote a word that holds a space", self.reason("open long table"))
        self.assertIn("no day has begun", self.reason("open desk"))
        self.assertIn("closed today", self.reason(day, "open bench"))
        self.assertIn("nobody is at", self.reason(day, "open 'long table'"))
        self.assertIn("has been answered", self.reason(day, "open desk", "choose exam.work", "open desk"))
        self.assertIn('enabled by "cheat.accept"', self.reason(day, "open desk", "choose exam.copy"))
        self.assertIn('has no object "spoon"', self.reason("scenario volcano", "click spoon"))

    def test_arguments_keep_their_types(self):
        self.write("odd/village.json", ODD)
        [made] = self.play("odd", ["make read"])
        self.assertEqual(json.dumps(made["effects"][0]["args"]), '{"fine": true, "rate": 0.1, "tags": []}')

    def test_a_fresh_seed_is_told_and_gives_the_same_game_again(self):
        state, *first = self.play(SCHOOL, ["state", "roll 2147483647", "day"])
        self.assertEqual(self.play(SCHOOL, ["roll 2147483647", "day"], "--seed", state["seed"]), first)
        self.assertNotEqual(self.play(SCHOOL, ["state"])[0]["seed"], state["seed"])

    def test_hints_lead_to_a_win_and_the_log_keeps_the_way(self):
        moves = ["scenario volcano", "drag clay soda"]
        for left in (4, 3, 2, 1):
            hint = self.play(SCHOOL, [*moves, "hint"])[-1]
            self.assertEqual((hint["kind"], hint["moves"]), ("move", left))
            moves.append(hint["move"])
        *_, step, hint, log = self.play(SCHOOL, [*moves, "hint", "log"])
        self.assertEqual((step["won"], hint["kind"]), (True, "won"))
        self.assertEqual([entry["move"] for entry in log["entries"]], moves[1:])
        self.assertIsNone(log["entries"][0]["step"])

    def test_help_lists_commands_that_all_exist(self):
        names = [entry["name"] for entry in self.play(SCHOOL, ["help"])[0]["commands"]]
        self.assertIn("why", names)
        for answer in self.play(SCHOOL, names):
            self.assertNotIn("no command", answer.get("reason", ""))

    def test_wrong_usage(self):
        for options in (["--counter", "2147483647"], ["--counter", "-1"], ["extra"]):
            self.thorp("play", SCHOOL, *options, status=2)
        self.assertIn("missing.play", self.thorp("play", SCHOOL, "--script", "missing.play", status=1).stderr)
        self.assertIn("cannot read", self.thorp("play", SCHOOL, "--script", ".", status=1).stderr)


class Why(ToolTest):
    def sentences(self, rules, *commands, villager=None, destination=None):
        self.write("why/village.json", {
            "chapters": ["one", "two"], "weathers": ["sun", {"id": "snow", "weight": 0}], "stats": ["coins"],
            "choices": ["a", "b", "c"], "villagers": [{"id": "ann", **(villager or {})}],
            "destinations": [{"id": "inn", "spawnpoints": ["bar", "door"], **(destination or {})}],
            "opportunities": [{"id": "it", "villager": "ann", "spawnpoints": ["bar"], "choices": ["c"], **rules},
                              {"id": "plot", "villager": "ann", "type": "mainStory", "chapters": ["two"],
                               "spawnpoints": ["bar"], "choices": ["c"]}]})
        return [reason["text"] for reason in self.play("why", [*commands, "why it"])[-1]["reasons"]]

    def test_an_opportunity_with_nowhere_to_stand_is_told_so(self):
        self.write("why/village.json", {"destinations": ["inn"], "choices": ["c"],
                                        "opportunities": [{"id": "it", "destinations": ["inn"], "choices": ["c"]}]})
        reasons = self.play("why", ["day", "why it"])[-1]["reasons"]
        self.assertEqual([reason["kind"] for reason in reasons], ["no-spawnpoint"])

    def test_each_reason_is_a_sentence(self):
        answer = ["day", "open bar", "choose c"]
        for rules, commands, expected in [
            ({}, answer, ['It stands at "bar" today.', "It has been answered."]),
            ({"isDisabledBy": "a"}, ["day", "make a", "day"], ['It was disabled by the choice "a" on day 1.']),
            ({"isEnabledBy": ["a", "b"]}, ["day"], ['It waits to be enabled by "a" or "b".']),
            ({"isEnabledBy": ["a", "b"], "enableCondition": "All"}, ["make a", "day"],
             ['It waits to be enabled by "a" and "b", and still lacks "b".']),
            ({"isEnabledBy": "a"}, ["day", "make a"],
             ['It waits to be enabled by "a", which happened only after today began.']),
            ({"chapters": "two", "weathers": "snow"}, ["day"],
             ['It needs the chapter "two", not "one".', 'It needs the weather "snow", not "sun".']),
            ({"weekdays": ["mon", "tue", "sun"], "months": 12, "monthDays": [2, 11, 23]}, ["day"],
             ["It is there only on Monday, Tuesday or Sunday, and this is Thursday.",
              "It is there only in December, and this is January.",
              "It is there only on the 2nd, the 11th or the 23rd, and this is the 1st."]),
            ({"requires": [{"stat": "coins", "atLeast": 5}, {"daysSince": "a", "atMost": 2}]}, ["day", "set coins 9"],
             ['It needs "coins" to be at least 5, not 0.',
              'It needs the days since "a" to be at most 2, but that choice had not been made.']),
            ({"once": True}, [*answer, "day"], ["It happens only once, and was answered on day 1."]),
            ({"cooldown": 2}, [*answer, "day"], ["It was answered on day 1, and rests until day 3 is over."]),
            ({}, ["chapter two", "day"], ['Its villager "ann" is busy with "plot" (mainStory) at "bar".',
                                          'The slot at "bar" went to "plot" (mainStory).']),
        ]:
            with self.subTest(rules):
                self.assertEqual(self.sentences(rules, *commands), expected)

    def test_the_villager_and_the_destination_are_named(self):
        self.assertEqual(self.sentences({}, "day", villager={"startsEnabled": False}, destination={"months": "may"}),
                         ['Its villager "ann" starts disabled, and no choice enables it.',
                          'Its destination "inn" is there only in May, and this is January.'])


class Scripts(ToolTest):
    TEXT = "# Zoé's day\nset trust 3 Zoé\n\nroll 100\n"

    def run_bytes(self, script, stdin=b""):
        return subprocess.run([THORP, "play", SCHOOL, "--seed", "s", "--json", "--script", script], input=stdin,
                              capture_output=True, timeout=60)

    def test_as_people_save_them_in_a_file_or_a_pipe(self):
        clean = self.run_bytes("-", self.TEXT.encode()).stdout
        self.assertEqual([json.loads(line)["event"] for line in clean.splitlines()], ["stat", "roll"])
        for name, data in {
            "BOM": self.TEXT.encode("utf-8-sig"),
            "UTF-16LE": ("\ufeff" + self.TEXT).replace("\n", "\r\n").encode("utf-16-le"),
            "UTF-16BE": ("\ufeff" + self.TEXT).encode("utf-16-be"),
            "CRLF": self.TEXT.replace("\n", "\r\n").encode(),
            "CR": self.TEXT.replace("\n", "\r").encode(),
            "NFD": unicodedata.normalize("NFD", self.TEXT).encode(),
            "no last line end": self.TEXT.strip().encode(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.run_bytes(self.write("day.play", data)).stdout, clean)
                self.assertEqual(self.run_bytes("-", data).stdout, clean)

    def test_a_file_that_is_not_text_plays_nothing(self):
        for data, cause in [("roll 6\nset trust 3 Zoé\n".encode("cp1252"), b"day.play:2: .*Windows-1252"),
                            (b"roll 6\n<<<<<<< ours\n", b"day.play:2: .*merge conflict")]:
            done = self.run_bytes(self.write("day.play", data))
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertRegex(done.stderr, cause)

    def test_in_a_pipe_only_the_bad_line_is_refused(self):
        done = self.run_bytes("-", self.TEXT.encode("cp1252") + b"roll\0 6\n" + b"x" * (2 << 20) + b"\nroll 1\n")
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([answer["event"] for answer in answers], ["refused", "roll", "refused", "refused", "roll"])
        self.assertIn("Windows-1252", answers[0]["reason"])

    def test_each_answer_comes_before_the_next_command_is_sent(self):
        with subprocess.Popen([THORP, "play", SCHOOL, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as player:
            for command, event in [(b"day\n", "day"), (b"roll 6\r", "roll"), (b"\nstate\r\n", "state")]:
                player.stdin.write(command)
                self.assertTrue(select.select([player.stdout], [], [], 60)[0])
                self.assertEqual(json.loads(player.stdout.readline())["event"], event)
        self.assertEqual(player.returncode, 0)
