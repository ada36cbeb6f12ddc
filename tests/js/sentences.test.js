// The browser player and the tool fill one table of sentences with code of their own, and must say the same.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { openPackFile } from "../../runtime/bindings/js/node.js";
import { BLANKS } from "../../runtime/web/player/blanks.js";
import { findingText, reasonText } from "../../runtime/web/player/reasons.js";
import { FINDINGS, PHRASES, QUANTITIES, REASONS } from "../../runtime/web/player/sentences.js";
import { bake, nativePlay, scratchPath, startRuntime, writeContent } from "./support.js";
import { TOWN } from "./town.js";

const MANY = Array.from({ length: 11 }, (_, i) => `m${i}`);
const RULES = [
  {}, { isDisabledBy: "a" }, { isEnabledBy: ["a", "b"] }, { isEnabledBy: ["a", "b"], enableCondition: "All" },
  { isEnabledBy: MANY }, { isEnabledBy: MANY.slice(0, 9) }, { startsEnabled: false },
  { chapters: ["also", "two"], weathers: ["snow", "{day}"] },
  { weekdays: ["mon", "tue", "sun"], months: 12, monthDays: [3, 11, 12, 21, 22] },
  { requires: [{ stat: "coins", atLeast: 5 }, { stat: "coins", atLeast: 2, atMost: 2 }, { stat: "coins", atMost: -1 }] },
  { requires: [{ stat: "trust", villager: "ann", atLeast: 1, atMost: 3 }, { made: ["a", "b"], atLeast: 2 }] },
  { requires: [{ daysSince: "a", atLeast: 9 }] },
  { villager: "hermit" }, { spawnpoints: ["pier"] }, { spawnpoints: undefined, destinations: ["void"] },
  { villager: "bo", spawnpoints: ["door"], once: true }, { villager: "cy", spawnpoints: ["yard"], cooldown: 2 },
  { type: "mainStory" },
];
const VILLAGE = {
  chapters: ["one", "two", "also"], weathers: ["sun", { id: "snow", weight: 0 }, { id: "{day}", weight: 0 }],
  stats: ["coins", { id: "trust", perVillager: true }], choices: ["a", "b", "c", ...MANY],
  villagers: ["ann", "bo", "cy", { id: "hermit", startsEnabled: false }],
  destinations: [{ id: "inn", spawnpoints: ["bar", "door", "yard"] }, { id: "sea", spawnpoints: ["pier"], months: 5 }, "void"],
  opportunities: RULES.map((rules, i) => ({ id: `o${i}`, villager: "ann", spawnpoints: ["bar"], choices: ["c"], ...rules })),
};

const thorp = await startRuntime();
const bakeVillage = (village) => bake(writeContent({ "village.json": village }));
const packFile = bakeVillage(VILLAGE);

/** The tool plays and saves, and the module loads that save. */
function playBoth(file, commands, questions) {
  const save = scratchPath("game.save");
  const answers = nativePlay(file, [...commands, `save '${save}'`, ...questions], ["--seed", "why"]);
  const village = openPackFile(thorp, file).createVillage();
  village.load(fs.readFileSync(save));
  return { save, village, answers: answers.slice(commands.length + 1) };
}

test("every blank of the table is filled", () => {
  const wordings = [REASONS, FINDINGS, QUANTITIES, PHRASES].flatMap(Object.values).join(" ");
  const used = new Set(wordings.match(/(?<=\{\??)\w+/g).filter((name) => !(name in PHRASES) && name !== "quantity"));
  assert.deepEqual(Object.keys(BLANKS).sort(), [...used].sort());
});

test("reasons are worded as the tool words them", () => {
  const ids = VILLAGE.opportunities.map(({ id }) => id);
  const firstDay = ["day", "make a", "open door", "choose c", "open yard", "choose c"];
  const kinds = new Set();
  for (const commands of [["day"], firstDay, [...firstDay, "day"]]) {
    const { village, answers } = playBoth(packFile, commands, ids.map((id) => `why ${id}`));
    assert.deepEqual(ids.map((id) => village.why(id).map((reason) => reasonText(village, "opportunities", reason))),
      answers.map(({ reasons }) => reasons.map(({ text }) => text)));
    ids.flatMap((id) => village.why(id)).forEach(({ kind }) => kinds.add(kind));
  }
  assert.deepEqual(["placed", "answered", "disabled", "notEnabled", "chapter", "weather", "weekday", "month", "monthDay",
    "requirement", "spent", "resting", "villagerBusy", "slotTaken", "noSpawnpoint"].filter((kind) => !kinds.has(kind)), []);
});

test("findings are worded as the tool words them", () => {
  const { save } = playBoth(packFile, ["day", "make a", "make m10", "set coins 9", "set trust 9 ann"], []);
  const patched = bakeVillage({
    ...VILLAGE,
    chapters: [{ id: "two", fallback: true }],
    stats: [{ id: "coins", max: 6 }, { id: "trust", perVillager: true, max: 4 }, { id: "luck", start: 1 }],
    choices: ["a", "b", { id: "c" }, { id: "last", formerIds: ["m10"] }],
    opportunities: [{ ...VILLAGE.opportunities[0], isDisabledBy: "a" }, { ...VILLAGE.opportunities[0], id: "o1" }],
  });
  const [{ findings }] = nativePlay(patched, [`load '${save}'`]);
  const village = openPackFile(thorp, patched).createVillage();
  assert.deepEqual(village.load(fs.readFileSync(save)).map((finding) => findingText(village, finding)),
    findings.map(({ text }) => text));
  assert.deepEqual(["rules-changed", "renamed", "dormant", "enabled", "disabled", "stat-started", "stat-clamped", "slot-gone",
    "chapter-fallback"].filter((wanted) => !findings.some(({ kind }) => kind === wanted)), []);
});

test("reasons of time and talk are worded as the tool words them", () => {
  const clauses = [
    { speakers: ["jory"] }, { not: { speakers: ["maren", "jory"] } }, { at: ["inn"] }, { not: { at: ["pier", "inn"] } },
    { present: ["maren", "jory"] }, { months: ["m1"], monthDays: [2, 3] }, { not: { weekdays: ["oak"], phases: ["morning"] } },
    { daysSince: "eel", atLeast: 2 }, { timesMade: "eel", atLeast: 3 }, { clock: "year", atLeast: 2 },
  ];
  const extras = [...clauses.map((clause) => ({ requires: [clause] })), { once: true, perVillager: true },
    { costs: { trust: 7 } }, { months: ["m2"], weekdays: ["rest"] }].map((rules, i) => ({ id: `x${i}`, then: "stay", ...rules }));
  const town = {
    ...TOWN,
    choices: [...TOWN.choices, ...extras],
    villagers: [{ ...TOWN.villagers[0], choices: [...TOWN.villagers[0].choices, ...extras.map(({ id }) => id)] },
      { ...TOWN.villagers[1], weekdays: ["oak"] }],
  };
  const file = bakeVillage(town);
  const questions = ["opportunities", "villagers", "choices"]
    .flatMap((database) => town[database].map(({ id }) => [database, id]));
  const kinds = new Set();
  for (const commands of [["day"], ["day", "visit maren", "choose eel", "choose x10"], ["day", "phase", "visit maren"],
    ["day", "phase evening"], ["day", "day", "phase evening"]]) {
    const { village, answers } = playBoth(file, commands, questions.map(([, id]) => `why ${id}`));
    questions.forEach(([database, id], i) => {
      const reasons = { opportunities: () => village.why(id), villagers: () => village.whyVillager(id) }[database]?.()
        ?? village.obstacles(database, id);
      assert.deepEqual(reasons.map((reason) => reasonText(village, database, reason)),
        answers[i].reasons.map(({ text }) => text));
      reasons.forEach(({ kind }) => kinds.add(kind));
    });
  }
  assert.deepEqual(["phase", "clauseFails", "clauseHolds", "cast", "scheduled", "away", "cost", "spent", "resting", "placed"]
    .filter((kind) => !kinds.has(kind)), []);
});
