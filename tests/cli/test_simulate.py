"""`thorp simulate`: its figures, its findings, and splitting its work."""
import collections
import html.parser
import json
import os
import pty
import select
import shlex
import shutil
import subprocess
import unittest

from harness import ROOT, SCHOOL, THORP, ToolTest

KNOT = ROOT / "tests/conformance/knot/content"
HOSTILE = "</pre></script><img src=x onerror=alert(1)> 'a' \"b\" &amp; #"


def talk(name, spawnpoint, *choices, **fields):
    return {"id": name, "spawnpoints": [spawnpoint], "choices": list(choices) or [{"id": f"{name}.ok"}], **fields}


# One fault of each kind. Only 2 coins can ever be had, and the toll takes 3.
FAULTY = {
    "chapters": ["road", "castle"],
    "stats": [{"id": "coins"}],
    "villagers": ["ann"],
    "destinations": [{"id": "here", "spawnpoints": ["gate", "inn", "well", "barn", "shop", "stage", "lot"]}],
    "choices": [{"id": "cheat_code"}],
    "opportunities": [
        talk("purse", "gate", {"id": "purse.take", "effects": [{"stat": "coins", "add": 2}]},
             type="mainStory", once=True),
        talk("toll", "gate", {"id": "toll.pay", "effects": [{"chapter": "castle"}]},
             type="mainStory", requires=[{"stat": "coins", "atLeast": 3}]),
        talk("secret", "inn", type="sideStory", villager="ann", once=True),
        talk("chat", "well", villager="ann"),
        talk("hum", "barn"),
        talk("wares", "shop", {"id": "wares.buy", "requires": [{"stat": "coins", "atLeast": 9}]}),
        talk("solo", "stage", type="mainStory"),
        talk("encore", "stage", type="sideStory"),
    ],
}


def by_id(report, database):
    return {row["id"]: row for row in report[database]}


def slots_of(day):
    return [slot for destination in day["destinations"] for slot in destination["slots"]]


class SimulateTest(ToolTest):
    def simulate(self, source, *options):
        return json.loads(self.thorp("simulate", source, "--json", *options).stdout)

    def content(self, village):
        return self.write("content/village.json", village).parent

    def reproduce(self, source, finding):
        answers = self.play(source, finding["script"].splitlines(), "--seed", finding["seed"])
        self.assertNotIn("refused", [answer["event"] for answer in answers], finding)
        today = [answer for answer in answers if answer["event"] == "day"][-1]
        self.assertEqual(today["number"], finding["day"])
        return answers, today


class Figures(SimulateTest):
    def recount(self, source, runs, days, *options):
        """Plays each run's script, and notes every (run, day) on which something shows."""
        moments = collections.defaultdict(list)
        states = []
        for run in range(1, runs + 1):
            script = self.thorp("simulate", source, "--script-of", run, "--days", days, *options).stdout
            answers = self.play(source, script.splitlines() + ["state"], "--seed", f"thorp/{run}")
            states.append(answers[-1])
            for answer in answers:
                self.assertNotEqual(answer["event"], "refused", answer)
                if answer["event"] == "day":
                    now = (run, answer["number"])
                for key in self.sightings(answer):
                    moments[key].append(now)
        return moments, states

    def sightings(self, answer):
        if answer["event"] == "day":
            for slot in slots_of(answer):
                yield "spawnpoints", slot["spawnpoint"], "present"
                if slot["opportunity"]:
                    yield "opportunities", slot["opportunity"], "seen"
                else:
                    yield "spawnpoints", slot["spawnpoint"], "empty"
        elif answer["event"] == "open":
            yield "opportunities", answer["opportunity"], "opened"
        elif answer["event"] == "choice":
            yield "choices", answer["choice"], "made"
        elif answer["event"] == "step" and answer["made"]:
            yield "choices", answer["made"]["choice"], "made"

    def assert_tally(self, tally, moments):
        first_days = dict(reversed(moments))
        self.assertEqual(tally["runs"], len(first_days))
        if moments:
            self.assertEqual(tally["times"], len(moments))
            self.assertEqual((tally["firstDay"], tally["firstDayRun"]), min((day, run) for run, day in moments))
            self.assertAlmostEqual(tally["meanFirstDay"], sum(first_days.values()) / len(first_days), places=5)

    def test_agree_with_playing_the_same_runs(self):
        measures = {"opportunities": ["seen", "opened"], "choices": ["made"], "spawnpoints": ["present", "empty"]}
        for source in (SCHOOL, KNOT):
            moments, states = self.recount(source, 4, 30, "--start", "2026-09-01")
            report = self.simulate(source, "--runs", 4, "--days", 30, "--start", "2026-09-01")
            for database, keys in measures.items():
                for row in report[database]:
                    for key in keys:
                        self.assert_tally(row[key], moments[database, row["id"], key])
            for row in report["chapters"]:
                self.assertEqual(row["periods"][-1], sum(state["chapter"] == row["id"] for state in states))
            for row in report["stats"]:
                ends = [state["stats"][row["id"]] for state in states]
                values = [value for end in ends for value in (end.values() if isinstance(end, dict) else [end])]
                last = row["periods"][-1]
                self.assertEqual((last["min"], last["max"]), (min(values), max(values)))
                self.assertAlmostEqual(last["mean"], sum(values) / len(values), places=2)

    def test_exam_loses_its_teacher_until_story_comes_first(self):
        def exam_losses(source):
            findings = self.simulate(source, "--runs", 100, "--days", 10)["findings"]
            return [one for one in findings if (one["kind"], one["item"]) == ("lost-villager", "exam")]

        [loss] = exam_losses(SCHOOL)
        self.assertRegex(loss["message"], r'mainStory "exam" loses its villager "teacher" to filler "lesson" in \d\d?%')
        cured = shutil.copytree(SCHOOL, self.dir / "cured")
        village = json.loads((cured / "school.json").read_text("utf-8"))
        village["project"]["placement"] = "storyFirst"
        self.write("cured/school.json", village)
        self.assertEqual(exam_losses(cured), [])

    def test_scenarios_are_won_so_that_their_rewards_are_reached(self):
        report = self.simulate(SCHOOL, "--runs", 20, "--start", "2026-09-01")
        volcano = by_id(report, "scenarios")["volcano"]
        self.assertGreater(volcano["won"]["runs"], 0)
        self.assertEqual(by_id(report, "choices")["fair.won"]["made"], volcano["won"])
        self.assertGreater(by_id(report, "chapters")["exams"]["reached"]["runs"], 0)

    def test_endless_conversations_and_scenarios_end(self):
        again = {"scenario": "bell", "onGold": "rung"}
        self.write("content/bell/objects.json", {"objects": {"bell": {"states": ["still"]}}})
        self.write("content/bell/matrix.json", {"steps": {"bell/still+self": {"messageType": "gold"}}})
        self.write("content/mute/objects.json", {"objects": {"rock": {"states": ["still"]}}})
        self.write("content/mute/matrix.json", {"steps": {}})
        source = self.content({
            "destinations": [{"id": "here", "spawnpoints": ["a", "b"]}],
            "choices": [{"id": "rung", "effects": [again]}],
            "opportunities": [talk("ring", "a", {"id": "pull", "then": "stay", "effects": [again]}),
                              talk("stare", "b", {"id": "look", "effects": [{"scenario": "mute"}]})]})
        scenarios = by_id(self.simulate(source, "--runs", 1, "--days", 1), "scenarios")
        self.assertEqual(scenarios["bell"]["won"]["times"], 64)
        self.assertEqual((scenarios["mute"]["started"]["runs"], scenarios["mute"]["won"]["runs"]), (1, 0))

    def test_no_answers_only_generates_days(self):
        plain = self.simulate(KNOT, "--runs", 3, "--answers", 0)
        surveyed = self.simulate(KNOT, "--runs", 3, "--answers", 0, "--survey")
        self.assertNotIn("opportunities", plain)
        self.assertEqual(plain["fingerprint"], surveyed["fingerprint"])
        self.assertGreater(surveyed["coverage"]["opportunities"]["seen"], 0)
        self.assertEqual(surveyed["coverage"]["choices"]["seen"], 0)
        self.assertEqual(surveyed["stalledRuns"], 0)

    def test_long_runs_are_summed_in_periods(self):
        source = self.content({"destinations": [{"id": "here", "spawnpoints": ["a"]}],
                               "opportunities": [talk("hum", "a", cooldown=1)]})
        periods = self.simulate(source, "--runs", 2, "--days", 241)["periods"]
        self.assertEqual(periods["lastDay"], [*range(3, 241, 3), 241])
        self.assertEqual([sum(periods[key]) for key in ("slots", "new", "repeated", "empty")], [482, 2, 240, 240])

    def test_content_with_nothing_in_it(self):
        source = self.content({"stats": [{"id": "trust", "perVillager": True}]})
        self.assertEqual(self.simulate(source, "--runs", 2, "--html", "page.html")["findings"], [])


class Findings(SimulateTest):
    def assert_shows(self, finding, answers, today):
        kind, item, other, last = finding["kind"], finding["item"], finding["other"], answers[-1]
        placed = {slot["opportunity"]: slot for slot in slots_of(today)}
        if kind in ("lost-villager", "lost-slot"):
            self.assertIn(other, placed)
            self.assertNotIn(item, placed)
            wanted = "villager-busy" if kind == "lost-villager" else "slot-taken"
            self.assertIn(wanted, [reason["kind"] for reason in last["reasons"]])
        elif kind == "nothing-offered":
            self.assertEqual((last["opportunity"], last["choices"]), (item, []))
        elif kind == "unseen-opportunity":
            self.assertEqual((last["opportunity"], last["placed"]), (item, False))
        elif kind == "unseen-choice":
            self.assertEqual(last["opportunity"], other)
            self.assertNotIn(item, last["choices"])
        elif kind == "empty-slot":
            self.assertIn((item, None), [(slot["spawnpoint"], slot["opportunity"]) for slot in slots_of(today)])
        elif kind == "repetition":
            self.assertIn(item, placed)
            self.assertIn(item, [answer["opportunity"] for answer in answers if answer["event"] == "open"])
        else:
            self.assertEqual((kind, last["chapter"]), ("stall", item))
            self.assertIn(other, [answer["choice"] for answer in answers if answer["event"] == "choice"])

    def test_each_kind_is_found(self):
        report = self.simulate(self.content(FAULTY), "--runs", 30, "--days", 30)
        found = {(one["kind"], one["item"], one["other"]) for one in report["findings"]}
        self.assertLessEqual({
            ("stall", "road", "secret.ok"), ("lost-villager", "secret", "chat"), ("lost-slot", "encore", "solo"),
            ("nothing-offered", "wares", None), ("unseen-opportunity", "toll", None),
            ("unseen-choice", "wares.buy", "wares"), ("empty-slot", "lot", None), ("repetition", "hum", None)}, found)
        self.assertEqual(report["stalledRuns"], 30)
        self.assertFalse(by_id(report, "choices")["cheat_code"]["playable"])

    def test_every_finding_is_reproduced_by_its_seed_and_script(self):
        for source in (self.content(FAULTY), SCHOOL, KNOT):
            options = ["--runs", 20, "--days", 40, "--findings", 3, "--seed", "it's", "--start", "2027-10-30"]
            findings = self.simulate(source, *options)["findings"]
            self.assertGreater(len(findings), 3)
            for finding in findings:
                with self.subTest(finding["message"]):
                    self.assert_shows(finding, *self.reproduce(source, finding))

    def test_an_ending_or_a_short_wait_is_no_stall(self):
        source = self.content(FAULTY)
        ended = self.simulate(source, "--runs", 10, "--ending", "toll.pay,purse.take")
        self.assertEqual((ended["finished"]["runs"], ended["stalledRuns"]), (10, 0))
        self.assertEqual(self.simulate(source, "--runs", 10, "--stall-days", 60)["stalledRuns"], 0)

    def test_with_no_last_chapter_to_reach_the_story_ends_when_its_top_rank_is_answered(self):
        village = {"destinations": [{"id": "here", "spawnpoints": ["a"]}],
                   "opportunities": [talk("one", "a", type="mainStory", once=True)]}
        for chapters in ([], ["only"], ["first", "set by the game"]):
            source = self.content(village | {"chapters": chapters})
            self.assertEqual(self.simulate(source, "--runs", 2)["finished"]["runs"], 2)
        village["opportunities"].append(talk("two", "a", type="mainStory", months=["jul"]))
        [stall] = self.simulate(self.content(village), "--runs", 2)["stalls"]
        self.assertEqual((stall["chapter"], stall["after"], stall["runs"], stall["firstDay"]), (None, "one.ok", 2, 15))

    def test_the_commands_that_it_suggests_work(self):
        options = ["--runs", 10, "--seed", "a b", "--answers", 2, "--start", "2026-09-01"]
        text = self.thorp("simulate", self.content(FAULTY), "--scripts", "out", *options).stdout
        [pipeline] = [line for line in text.splitlines() if " | thorp play " in line]
        first, second = (shlex.split(half)[1:] for half in pipeline.split(" | "))
        piped = self.thorp(*second, "--json", stdin=self.thorp(*first).stdout).stdout
        command = (self.dir / "out/1-stall.play").read_text("utf-8").splitlines()[1]
        from_file = self.thorp(*shlex.split(command)[2:], "--json").stdout
        self.assertEqual(from_file.splitlines()[:-1], piped.splitlines())
        self.assertNotIn('"refused"', from_file)

    def test_coverage_can_fail_the_build(self):
        source = self.content(FAULTY)  # 6 of 8 opportunities and 5 of 8 choices
        self.thorp("simulate", source, "--runs", 10, "--min-coverage", "68.75")
        done = self.thorp("simulate", source, "--runs", 10, "--min-coverage", "68.8%", "--html", "a.html", status=1)
        self.assertIn("coverage is 68.75%, below the 68.8%", done.stderr)
        self.assertTrue((self.dir / "a.html").exists())


class Splitting(SimulateTest):
    def outputs(self, *words):
        data = self.thorp("simulate", *words, "--json", "--html", "page.html").stdout
        return data, (self.dir / "page.html").read_bytes(), self.thorp("simulate", *words).stdout

    def part(self, name, first, runs, *options, source=KNOT):
        done = self.thorp("simulate", source, "--json", "--first-run", first, "--runs", runs, "--days", 20, *options)
        return self.write(name, done.stdout)

    def test_any_thread_count_gives_the_same_report(self):
        one = self.outputs(KNOT, "--runs", 40, "--threads", 1)
        for threads in (2, 7):
            self.assertEqual(self.outputs(KNOT, "--runs", 40, "--threads", threads), one)
        self.assertNotEqual(self.outputs(KNOT, "--runs", 40, "--seed", "other")[0], one[0])

    def test_merged_ranges_give_the_report_of_the_whole(self):
        for source in (KNOT, self.content(FAULTY)):
            a, b, c = (self.part(f"{first}.json", first, runs, source=source)
                       for first, runs in ((1, 7), (8, 1), (9, 22)))
            b.write_bytes(b.read_text("utf-8").encode("utf-16"))
            self.write("bc.json", self.thorp("simulate", source, "--merge", c, b, "--json").stdout)
            whole = self.outputs(source, "--runs", 30, "--days", 20)
            self.assertEqual(self.outputs(source, "--merge", c, a, b), whole)
            self.assertEqual(self.outputs(source, "--merge", a, "bc.json"), whole)

    def test_what_the_rules_hash_leaves_out_must_fit_too(self):
        plain = {"choices": ["a", "b"], "stats": ["a"]}
        changes = [{}, {"project": {"endings": ["a"]}}, {"project": {"endings": ["b"]}},
                   {"choices": [{"id": "a", "madeByGame": True}, "b"]}, {"stats": [{"id": "a", "setByGame": True}]}]
        for i, change in enumerate(changes):
            self.write(f"game{i}/village.json", plain | change)
            self.part(f"{i}.json", 1, 1, source=f"game{i}")
        for i in range(len(changes)):
            self.thorp("simulate", f"game{i}", "--merge", f"{i}.json")
            other = self.thorp("simulate", f"game{i}", "--merge", f"{(i + 1) % len(changes)}.json", status=1)
            self.assertIn("other endings, madeByGame or setByGame", other.stderr)

    def test_reports_that_do_not_fit_are_refused(self):
        first = self.part("first.json", 1, 5)
        damaged = json.loads(self.part("next.json", 6, 5).read_text("utf-8"))
        damaged["opportunities"][0]["seen"]["runs"] = 6
        for other, complaint in (
                (first, "both hold run 1"), (self.part("gap.json", 9, 2), "no report holds runs 6 to 8"),
                (self.part("seed.json", 6, 2, "--seed", "x"), "different --seed"),
                (self.part("school.json", 6, 2, source=SCHOOL), "other content"),
                (self.write("damaged.json", damaged), 'damaged.json is damaged: a "runs"'),
                (self.write("cut.json", first.read_text("utf-8")[:200]), "not JSON"),
                (self.write("list.json", []), "is not a report"), ("absent.json", "cannot read absent.json")):
            self.assertIn(complaint, self.thorp("simulate", KNOT, "--merge", first, other, status=1).stderr)


class Rivals(SimulateTest):
    """Forty stories and one filler want four slots and one villager."""

    def setUp(self):
        super().setUp()
        spawnpoints = ["a", "b", "c", "d"]
        stories = [{**talk(f"t{i:02}", "a", type="sideStory", once=True), "spawnpoints": spawnpoints,
                    **({"villager": "ann"} if i % 2 else {})} for i in range(40)]
        self.source = self.content({
            "villagers": ["ann"], "destinations": [{"id": "mill", "spawnpoints": spawnpoints + ["well"]}],
            "opportunities": stories + [talk("zz_chat", "well", villager="ann", cooldown=2)]})

    def report(self, first, runs, *options):
        return self.simulate(self.source, "--first-run", first, "--runs", runs, "--days", 4, *options)

    def test_the_first_ten_are_kept_with_exact_tallies(self):
        """A single run of two days meets under ten rivals, so adding such runs up gives every pair."""
        def report(first, runs):
            return self.simulate(self.source, "--first-run", first, "--runs", runs, "--days", 2)
        whole, singles = report(1, 25), [report(run, 1) for run in range(1, 26)]
        for key in ("lostVillager", "lostSlot"):
            every = collections.defaultdict(collections.Counter)
            for row in (row for single in singles for row in single[key]):
                every[row["opportunity"]][row["to"]] += row["times"]
            self.assertGreater(max(map(len, every.values())), 10)
            kept = {(loser, rival): rivals[rival] for loser, rivals in every.items()
                    for rival in sorted(rivals, key=lambda name: (name != "zz_chat", name))[:10]}
            self.assertEqual({(row["opportunity"], row["to"]): row["times"] for row in whole[key]}, kept)
        self.assertIn("zz_chat", [one["other"] for one in whole["findings"] if one["kind"] == "lost-villager"])

    def test_threads_and_merging_change_nothing(self):
        whole = self.report(1, 30, "--threads", 1)
        self.assertEqual(self.report(1, 30, "--threads", 5), whole)
        parts = [self.write(f"{first}.json", self.report(first, runs)) for first, runs in ((12, 19), (1, 2), (3, 9))]
        self.assertEqual(self.simulate(self.source, "--merge", *parts), whole)


class Page(html.parser.HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.text = collections.Counter(), set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


class Presentation(SimulateTest):
    def hostile_content(self):
        return self.content({
            "project": {"name": HOSTILE + "\x1b[2J"},
            "chapters": [HOSTILE],
            "stats": [{"id": HOSTILE}],
            "choices": ["never made"],
            "opportunityTypes": [{"id": HOSTILE, "rank": 5}],
            "destinations": [{"id": "here", "spawnpoints": [HOSTILE]}],
            "opportunities": [talk(HOSTILE, HOSTILE, {"id": HOSTILE}, type=HOSTILE) | {"name": "a\tb\n" + HOSTILE}]})

    def test_users_text_stays_text(self):
        source = self.hostile_content()
        options = ["--runs", 2, "--seed", HOSTILE, "--ending", "never made"]
        done = self.thorp("simulate", source, *options, "--html", "page.html")
        self.assertNotIn("\x1b", done.stdout)
        page = Page((self.dir / "page.html").read_text("utf-8"))
        self.assertEqual((page.tags["img"], page.tags["script"]), (0, 1))
        self.assertFalse(page.attributes & {"onerror", "src", "href"})
        self.assertGreater(page.tags["polygon"], 0)
        findings = self.simulate(source, *options)["findings"]
        self.assertEqual([finding["kind"] for finding in findings], ["stall", "repetition"])
        for finding in findings:
            self.assertIn(finding["script"], page.text)
            self.reproduce(source, finding)

    @unittest.skipUnless(shutil.which("chromium"), "needs Chromium")
    def test_the_page_fills_its_table(self):
        self.thorp("simulate", self.hostile_content(), "--runs", 2, "--html", "page.html")
        shown = subprocess.run(
            ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={self.dir}/profile", "--dump-dom",
             (self.dir / "page.html").as_uri()], capture_output=True, encoding="utf-8", timeout=120).stdout
        page = Page(shown)
        self.assertEqual((page.tags["td"], page.tags["img"]), (24, 0))

    def test_progress_shows_only_on_a_terminal(self):
        self.assertEqual(self.thorp("simulate", KNOT, "--runs", 50).stderr, "")
        terminal, its_other_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, its_other_end)
        with subprocess.Popen([THORP, "simulate", KNOT, "--runs", "1000000"], stderr=its_other_end) as endless:
            shown = os.read(terminal, 200) if select.select([terminal], [], [], 120)[0] else b""
            endless.kill()
        self.assertRegex(shown, rb"\[[#.]+\] \d+ of 1000000 runs")

    def test_bad_requests_name_their_fault(self):
        for options, status, complaint in (
                (["--runs", 0], 2, "--runs takes"), (["--start", "May"], 2, "--start takes a date"),
                (["--min-coverage", "nan"], 2, "a percentage"), (["--merge"], 2, "reports with --merge"),
                (["a.json"], 2, "reports with --merge"), (["--merge", "a.json", "--days", 3], 2, "cannot go with"),
                (["--first-run", 1000000, "--runs", 2], 2, "numbered up to"),
                (["--json", "--html", "-"], 2, "standard output"),
                (["--start", "2026-02-30"], 2, "no such day"), (["--start", "9999-12-30"], 1, "day 3 of run 1"),
                (["--ending", "wave,nope"], 1, '"nope"'), (["--html", "no/page.html"], 1, "cannot write")):
            self.assertIn(complaint, self.thorp("simulate", SCHOOL, *options, status=status).stderr)
