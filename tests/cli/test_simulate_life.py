"""`thorp simulate` on content with a calendar, phases, visits and branching conversations; and its stalls."""
import collections
import json
import shlex

from harness import ROOT, ToolTest

CASES = ROOT / "tests/conformance"
SEASONS = [{"id": "spring", "days": 28}, {"id": "high-summer", "name": "High Summer", "days": 28}]
GREEN = [{"id": "green", "spawnpoints": ["oak"]}]


def story(name, *choices, **fields):
    return {"id": name, "type": "mainStory", "once": True, "spawnpoints": ["oak"],
            "choices": list(choices) or [{"id": f"{name}.ok"}], **fields}


def by_id(report, database):
    return {row["id"]: row for row in report[database]}


def makings(answer):
    """All the choice answers within one answer, however deep."""
    if answer:
        if answer["event"] == "choice":
            yield answer
        for part in [answer.get("topic"), answer.get("outcome"), answer.get("made"), *answer.get("automatic", [])]:
            yield from makings(part)


class LifeTest(ToolTest):
    def simulate(self, source, *options):
        return json.loads(self.thorp("simulate", source, "--json", *options).stdout)

    def content(self, **village):
        return self.write("content/village.json", {"destinations": GREEN} | village).parent


class Figures(LifeTest):
    def test_agree_with_playing_the_same_run(self):
        for case in ("time-harbour", "time-valley-6", "talk-harbour", "talk-edges", "talk-valley-2"):
            source = CASES / case / "content"
            script = self.thorp("simulate", source, "--script-of", 1, "--days", 20).stdout
            counted = collections.Counter()
            for answer in self.play(source, script.splitlines(), "--seed", "thorp/1"):
                self.assertNotEqual(answer["event"], "refused", answer)
                counted.update(("choices", made["choice"], "made") for made in makings(answer))
                if answer.get("topic"):
                    counted["choices", answer["topic"]["choice"], "heard"] += 1
                if answer["event"] == "visit":
                    counted["villagers", answer["villager"], "visited"] += 1
                for place in answer.get("destinations", []):
                    counted.update(("spawnpoints", slot["spawnpoint"], "present") for slot in place["slots"])
                    if case.startswith("talk"):
                        counted.update(("villagers", one["villager"], "present") for one in place["present"])
            report = self.simulate(source, "--runs", 1, "--days", 20)
            reported = {(database, row["id"], key): row[key]["times"]
                        for database in ("choices", "villagers", "spawnpoints") for row in report[database]
                        for key in ("made", "heard", "visited", "present") if row.get(key, {}).get("runs")}
            self.assertEqual(reported, counted, case)
            self.assertTrue(all(row["playable"] for row in report["choices"] if row["seen"]["runs"]))

    def test_threads_and_merging_change_nothing(self):
        for case in ("time-valley-6", "talk-valley-3"):
            source = CASES / case / "content"
            options = ["--days", 20, "--stall-days", 2]
            whole = self.simulate(source, "--runs", 9, "--threads", 1, *options)
            parts = [self.write(f"{first}.json", self.simulate(source, "--first-run", first, "--runs", runs, *options))
                     for first, runs in ((5, 5), (1, 4))]
            self.assertEqual(self.simulate(source, "--merge", *parts), whole)

    def test_a_report_without_the_keys_that_followed_release_1_0_merges(self):
        source = CASES / "school/content"
        whole = self.simulate(source, "--runs", 3)
        older = {key: value for key, value in whole.items() if key not in ("waitingRuns", "villagers")}
        self.assertEqual(self.simulate(source, "--merge", self.write("older.json", older)), whole)

    def test_days_alone_go_through_the_same_phases(self):
        options = [CASES / "time-valley-6/content", "--runs", 2, "--answers", 0]
        self.assertEqual(self.simulate(*options)["fingerprint"], self.simulate(*options, "--survey")["fingerprint"])

    def test_a_deep_tree_is_followed_and_a_loop_is_left(self):
        deep = [{"id": f"step{i}", "choices": [f"step{i + 1}"]} for i in range(20)] + [{"id": "step20"}]
        loop = [{"id": "ping", "choices": ["pong"]}, {"id": "pong", "choices": ["ping"]}]
        source = self.content(
            destinations=[{"id": "green", "spawnpoints": ["oak", "elm"]}], choices=deep + loop,
            opportunities=[story("deep", "step0"), story("loop", "ping", spawnpoints=["elm"])])
        report = self.simulate(source, "--runs", 1, "--days", 1)
        made = {row["id"]: row["made"]["times"] for row in report["choices"]}
        self.assertEqual((made["step20"], made["ping"] + made["pong"]), (1, 10))
        self.assertEqual([row["answered"]["runs"] for row in report["opportunities"]], [1, 0])

    def test_a_scenario_that_begins_by_itself_is_won(self):
        self.write("content/bell/objects.json", {"objects": {"bell": {"states": ["still"]}}})
        self.write("content/bell/matrix.json", {"steps": {"bell/still+self": {"messageType": "gold"}}})
        source = self.content(choices=[
            "rung", {"id": "dawn", "when": "dayStart", "effects": [{"scenario": "bell", "onGold": "rung"}]}])
        self.assertEqual(by_id(self.simulate(source, "--runs", 1, "--days", 3), "choices")["rung"]["made"]["times"], 3)

    def test_dates_are_the_games_own(self):
        source = self.content(months=SEASONS)
        self.assertIn("from 1 spring, year 1,", self.thorp("simulate", source, "--runs", 1).stdout)
        for start in ("0003-02-05", "0003-high-summer-05"):
            self.assertIn("from 5 High Summer, year 3,", self.thorp("simulate", source, "--start", start).stdout)
        for start, complaint in (("0001-03-01", "no such day"), ("0001-spring-29", "no such day"),
                                 ("0001-winter-01", "takes a date such as 0001-01-01"), ("--", "takes a date")):
            self.assertIn(complaint, self.thorp("simulate", source, f"--start={start}", status=2).stderr)


class Villagers(LifeTest):
    """Ann has two topics for ever. Bo is out only at dusk, and has one topic once. Cy has not come yet."""

    def setUp(self):
        super().setUp()
        never = {"requires": [{"clock": "year", "atLeast": 9000}]}
        self.source = self.content(
            phases=["dawn", "noon", "dusk"],
            choices=["cy.comes", {"id": "comet", "when": "dayEnd"} | never,
                     {"id": "gift", "outcomes": [{"id": "thanks"}, {"id": "tears"} | never]}],
            villagers=[
                {"id": "ann", "topics": [{"id": "rain"}, {"id": "sun", "phases": ["noon"]}, {"id": "war"} | never]},
                {"id": "bo", "choices": ["gift"], "topics": [{"id": "hello", "once": True}]},
                {"id": "cy", "isEnabledBy": ["cy.comes"]}],
            schedules=[{"id": "ann.out", "villager": "ann", "destination": "green"},
                       {"id": "bo.out", "villager": "bo", "destination": "green", "phases": ["dusk"]}])
        self.options = ["--runs", 2, "--days", 10]
        self.report = self.simulate(self.source, *self.options)

    def test_figures(self):
        times = {row["id"]: [row[key].get("times", 0) for key in ("present", "away", "visited", "saidNothing")]
                 for row in self.report["villagers"]}
        self.assertEqual(times, {"ann": [60, 0, 60, 0], "bo": [20, 40, 20, 18], "cy": [0, 0, 0, 0]})
        self.assertEqual(self.report["repeatedTopics"], ["rain", "sun"])
        self.assertEqual(by_id(self.report, "choices")["rain"]["repeated"]["times"], 38)

    def test_each_finding_is_shown_by_its_script(self):
        last = {}
        for one in self.report["findings"]:
            answers = self.play(self.source, one["script"].splitlines(), "--seed", one["seed"])
            self.assertNotIn("refused", [answer["event"] for answer in answers])
            last[one["kind"], one["item"], one["other"]] = answers[-1]
        self.assertEqual(set(last), {
            ("unseen-in-visit", "war", "ann"), ("unseen-sequel", "tears", "gift"), ("unseen-automatic", "comet", None),
            ("nothing-to-say", "bo", None), ("often-away", "bo", None), ("empty-slot", "oak", None)})
        silent = last["nothing-to-say", "bo", None]
        self.assertEqual((silent["event"], silent["villager"], silent["topic"]), ("visit", "bo", None))
        self.assertIn("away", [reason["kind"] for reason in last["often-away", "bo", None]["reasons"]])

    def test_a_villager_is_not_taken_for_an_opportunity_of_the_same_id(self):
        source = self.content(
            villagers=["bo"], opportunities=[story("bo")],
            schedules=[{"id": "bo.out", "villager": "bo", "destination": "green", "weekdays": ["Monday"]}])
        away, = [one for one in self.simulate(source, *self.options)["findings"] if one["kind"] == "often-away"]
        answer = self.play(source, away["script"].splitlines(), "--seed", away["seed"])[-1]
        self.assertEqual((answer["event"], answer.get("villager")), ("why", "bo"))

    def test_the_commands_that_are_suggested_for_an_add_on_work(self):
        self.write("game/game.json", {"project": {"thorp": "1.1", "id": "game"}, "destinations": GREEN})
        self.write("mod/mod.json", {"project": {"id": "mod", "extends": ["game"]}})
        self.thorp("bake", "game", "-o", "the game.pack")
        text = self.thorp("simulate", "mod", "--base", "the game.pack", *self.options).stdout
        line, = [line for line in text.splitlines() if "--script-of" in line]
        first, second = (shlex.split(command)[1:] for command in line.split("|"))
        self.assertIn("Day 1", self.thorp(*second, stdin=self.thorp(*first).stdout).stdout)

    def test_the_summary_and_the_page_show_them(self):
        text = self.thorp("simulate", self.source, *self.options, "--html", "page.html").stdout
        self.assertRegex(text, r"Topics that repeat most\n  rain +19.0 repeats a run")
        self.assertIn('"bo" has nothing to say on 90% of visits', text)
        self.assertIn('"bo" is away on 67% of their phases', text)
        page = (self.dir / "page.html").read_text("utf-8")
        for heading, row in (("Topics that repeat most", "rain.*19.0"), ("Most often away", "bo.*67%"),
                             ("Least to say", "bo.*90%")):
            self.assertRegex(page, f"<h2>{heading}</h2>.*\n.*>{row}<")


class Stalls(LifeTest):
    def quest(self, **fields):
        """Saying no ends the story for good."""
        return self.content(**fields, opportunities=[
            story("ask", {"id": "yes"}, {"id": "no"}),
            story("feast", isEnabledBy=["yes"], monthDays=[25], months=[2])])

    def test_waiting_for_a_season_is_no_stall_but_a_dead_story_is(self):
        report = self.simulate(self.quest(months=SEASONS), "--runs", 20, "--days", 30)
        made = {row["id"]: row["made"]["runs"] for row in report["choices"]}
        self.assertEqual((report["waitingRuns"], report["stalledRuns"]), (made["yes"], made["no"]))
        self.assertEqual([stall["after"] for stall in report["stalls"]], ["no"])
        self.assertEqual((made["feast.ok"], made["yes"] > 0), (0, True))

    def test_stalls_can_fail_the_build(self):
        source = self.quest()
        stalled = self.simulate(source, "--runs", 20, "--days", 70)["stalledRuns"]
        options = [source, "--runs", 20, "--days", 70, "--max-stalls"]
        self.thorp("simulate", *options, stalled * 5)
        done = self.thorp("simulate", *options, f"{stalled * 5 - 1}%", "--json", status=1)
        self.assertIn(f"{stalled} of 20 runs stall, above", done.stderr)
        self.thorp("simulate", source, "--merge", self.write("a.json", done.stdout), "--max-stalls", 0, status=1)

    def test_a_limit_that_could_not_fail_is_refused(self):
        for options in (["--answers", 0], ["--days", 13]):
            done = self.thorp("simulate", self.quest(), "--runs", 1, "--max-stalls", 0, *options, status=1)
            self.assertIn("would check nothing", done.stderr)

    def chore(self, objects, steps):
        self.write("content/chore/objects.json", {"objects": objects})
        self.write("content/chore/matrix.json", {"steps": steps})
        return self.content(choices=["done"], opportunities=[
            story("ask", {"id": "try", "effects": [{"scenario": "chore", "onGold": "done"}]}),
            story("thanks", isEnabledBy=["done"])])

    def test_a_search_that_gives_up_is_named(self):
        """Four dials must all be turned, and each turn jolts a needle, so that no order can be left out."""
        tops = {"a": 40, "b": 41, "c": 42, "d": 43}
        objects = {name: {"states": [str(i) for i in range(top)], "mobile": True} for name, top in tops.items()}
        steps = {f"{name}/{i}+self": {"postconditions": [f"{name}/{i + 1}", f"needle/{name}"]}
                 for name, top in tops.items() for i in range(top - 1)}
        steps["a/39+needle/d"] = {"postconditions": ["b/0"]}
        steps["b/40+c/41"] = {"postconditions": ["needle/won"]}
        steps["d/42+needle/won"] = {"messageType": "gold"}
        source = self.chore(objects | {"needle": {"states": [*tops, "won"]}}, steps)
        done = self.thorp("simulate", source, "--runs", 2, "--max-stalls", 0, "--json", status=1)
        self.assertIn("the search for a scenario's win gave up", done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual((report["findings"][0]["kind"], report["findings"][0]["item"]), ("search-gave-up", "chore"))
        self.assertTrue(report["scenarios"][0]["searchGaveUp"])

    def test_a_scenario_with_no_win_is_not_blamed_on_the_search(self):
        report = self.simulate(self.chore({"rock": {"states": ["still"]}}, {}), "--runs", 2)
        self.assertEqual((report["stalledRuns"], report["findingCounts"]["search-gave-up"]), (2, 0))
