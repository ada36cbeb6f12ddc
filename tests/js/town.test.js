// Calendars, phases and conversations through the module, as far as the transcripts do not show them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openPackFile } from "../../runtime/bindings/js/node.js";
import { bake, manualExamples, PACKAGE, SCHOOL, startRuntime, writeContent } from "./support.js";
import { MARKET } from "./market.js";
import { TOWN } from "./town.js";

const thorp = await startRuntime();
const packFile = bake(writeContent({ "town.json": TOWN }));
const pack = openPackFile(thorp, packFile);

function firstMorning(options) {
  const village = pack.createVillage({ seed: "town", ...options });
  village.generateDay();
  return village;
}

test("dates are in the game's own calendar", () => {
  assert.deepEqual(pack.calendar(),
    { firstDate: "0001-01-01", monthCount: 13, weekdayCount: 3, phaseCount: 3, hasOwnMonths: true, hasOwnWeekdays: true });
  assert.deepEqual(pack.date("0001-02-30"),
    { monthId: "m2", weekdayId: "rest", weekday: 2, daysInMonth: 30, daysSinceEpoch: 59 });
  assert.equal(pack.addDays("0002-01-01", -1), "0001-13-05");
  for (const date of ["0001-13-06", "0001-14-01", "0000-01-01"]) {
    assert.throws(() => pack.date(date), { code: "date" });
  }
  const village = pack.createVillage();
  assert.equal(village.generateDay({ date: "0001-13-05T07:30" }).date, "0001-13-05T07:30:00.000");
  assert.equal(village.nextDate(), "0002-01-01");
  const save = thorp.openSave(village.save());
  assert.deepEqual([save.info().date.slice(0, 10), save.time()], ["0001-13-05", { month: "m13", phase: "morning" }]);
});

test("a game without a calendar has the Gregorian one", () => {
  const school = openPackFile(thorp, bake(SCHOOL));
  assert.deepEqual([school.calendar().firstDate, school.addDays("2028-02-28", 1)], ["2026-01-01", "2028-02-29"]);
  assert.throws(() => school.date("2026-02-30"), { code: "date" });
});

test("a pack tells of choices, prices, schedules and clauses", () => {
  assert.deepEqual(pack.choice("eel"), {
    once: false, hasCooldown: true, cooldown: 0, perVillager: true, forEachVillager: false, writtenEnd: false,
    when: "none", priority: 0,
  });
  assert.deepEqual([pack.choice("wage").when, pack.choice("wage").hasCooldown], ["dayEnd", false]);
  assert.deepEqual(pack.costs("eel"), [{ stat: "coins", amount: 2 }]);
  assert.deepEqual(pack.schedule("maren.work"), { villager: "maren", destination: "pier", priority: 1 });

  const not = pack.clause(pack.clauses("choices", "gossip")[0]);
  assert.deepEqual([not.quantity, pack.clause(not.parts[0]).items], ["not", ["jory"]]);
  assert.equal(pack.lineClause("choices", "nets", 0), null);
  assert.equal(pack.clause(pack.lineClause("choices", "nets", 1)).quantity, "present");
  assert.deepEqual([pack.effectClause("eel", 0), typeof pack.effectClause("eel", 1)], [null, "number"]);
  assert.deepEqual(pack.clauseFilter(pack.clauses("choices", "gossip")[0], "phase"), []);
  assert.deepEqual(pack.clauseFilter(pack.lineClause("choices", "bell", 0), "phase"), [{ id: "noon", position: 1 }]);
});

test("a day has a board for each phase that came", () => {
  const village = firstMorning();
  assert.equal(village.advancePhase("evening").phase, "evening");
  assert.throws(() => village.advancePhase(), { code: "phase" });
  const [morning, evening] = village.boards();
  assert.deepEqual([morning.phase, evening], ["morning", village.board()]);
  assert.deepEqual(village.present(morning.key).map(({ schedule, live }) => [schedule, live]),
    [["jory.work", false], ["maren.work", false]]);
  assert.deepEqual(village.locate("jory"),
    { villager: "jory", destination: "pier", spawnpoint: "steps", schedule: null, cast: true, live: true });
});

test("a visit has a menu, and records by speaker", () => {
  const village = firstMorning();
  assert.equal(village.conversation(), null);
  assert.deepEqual(village.visit("maren"), ["eel"]);
  assert.deepEqual(village.conversation(),
    { villager: "maren", destination: "pier", spawnpoint: null, opportunity: null, menu: null, isLive: true });
  assert.deepEqual(village.menu(), pack.links("villagers", "maren", "choices"));
  village.choose("eel");
  assert.deepEqual(["maren", "jory"].map((villager) => village.speakerRecord("eel", villager).count), [1, 0]);
  assert.deepEqual(
    ["maren", "jory"].map((villager) => village.obstaclesWith("choices", "eel", villager).map(({ kind }) => kind)),
    [["resting"], []]);
  assert.deepEqual(village.obstacles("choices", "gossip").map(({ kind, depth }) => [kind, depth]),
    [["requirement", 0], ["clauseHolds", 1]]);
  assert.deepEqual(village.openSlot("board"), []);
  village.advancePhase();
  assert.deepEqual(village.whyVillager("jory").map(({ kind, item }) => [kind, item]), [["away", "jory"], ["phase", "jory.work"]]);
  assert.throws(() => village.visit("jory"), { code: "away" });
});

test("the transcript is off unless it is asked for", () => {
  const [without, village] = [firstMorning(), firstMorning({ transcript: true })];
  assert.throws(() => without.transcript(), { code: "noTranscript" });
  assert.deepEqual([...without.events()].map(({ kind }) => kind), ["choice", "day"]);
  village.visit("maren");
  assert.deepEqual(village.transcript().map(({ kind, item, cause }) => [kind, item, cause]), [
    ["choice", "letter", "automatic"], ["line", "letter", null], ["visit", "maren", null],
    ["choice", "nets", "topic"], ["line", "nets", null], ["line", "nets", null]]);
});

test("text is formatted, with a village's stats too", () => {
  const eels = "{n, plural, one {# eel} other {# eels}} for {who}";
  assert.equal(pack.format(eels, { n: 0, who: "Zoé" }), "0 eels for Zoé");
  assert.equal(thorp.format(eels, { n: 0n, who: "" }, "fr"), "0 eel for ");
  assert.throws(() => pack.format(eels, { n: 1.5 }), { code: "argument" });
  const village = firstMorning();
  village.setStat("trust", 4, "jory");
  assert.equal(village.format("{coins} and {trust}", {}, undefined, "jory"), "9 and 4");
});

test("lines have IDs and fields, and names are translated", () => {
  const market = openPackFile(thorp, bake(writeContent(MARKET)));
  assert.deepEqual([market.lineId("opportunities", "sale", 0), pack.lineId("choices", "nets", 0)], ["maren_1", ""]);
  assert.deepEqual([0, 1].map((line) => market.lineValues("opportunities", "sale", line)), [{ mood: "glad" }, { mood: null }]);
  assert.deepEqual(["fr-CA", "de"].map((locale) => market.nearestLocale(locale)), ["fr", "en"]);
  const names = (locale) =>
    [market.name(locale), market.title("keepsakes", locale), market.stateName("coop", "door", "shut", locale)];
  assert.deepEqual([names("fr_CA"), names("de")], [["Le Marché", "Souvenirs", "fermée"], ["The Market", "keepsakes", "shut"]]);
});

test("a plural follows the language in which its text was found", () => {
  const market = openPackFile(thorp, bake(writeContent(MARKET)));
  assert.deepEqual(market.lines("opportunities", "sale", "fr").map(({ text }) => market.format(text, { eggs: 0 }, "fr")),
    ["0 œuf pour eux.", "0 hens, {coins} coins, trust {trust}."]);
});

test("the manual's example of a visit runs on the built package", () => {
  const game = writeContent({ "game.mjs": manualExamples()[2], "game.pack": fs.readFileSync(packFile) });
  fs.cpSync(PACKAGE, path.join(game, "node_modules/thorp"), { recursive: true });
  assert.match(execFileSync(process.execPath, ["game.mjs"], { cwd: game, encoding: "utf8" }),
    /^noon\n[^]*Nets don't mend themselves\.\neel \[ \{ stat: 'coins', amount: 2 \} \]/);
});
