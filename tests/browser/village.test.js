import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  nativePlay, readScript, ROOT, SAMPLE, SCHOOL, scratchPath, tool, wordsOf, writeContent,
} from "../js/support.js";
import {
  control, countOf, enter, focusedKey, HANDS, IN_CHROMIUM, IS_FIREFOX, loadFile, makePage, openPage, press, reload,
  saveToFile, tabTo, textOf, textsOf,
} from "./support.js";

const TOUR = { seed: "tour-7", date: "2026-08-13" };
const schoolPage = makePage(SCHOOL);
const samplePage = makePage(SAMPLE);

/** Each play command, as a tester does it. */
const GESTURES = {
  async day(page, date) {
    if (date) {
      await press(page, "writer");
      await enter(page, "next-date", date);
      await press(page, "close-writer");
    }
    await press(page, "next-day");
  },
  open: (page, spawnpoint) => press(page, `slot:${spawnpoint}`),
  phase: (page) => press(page, "next-phase"),
  visit: (page, villager) => press(page, `visit:${villager}`),
  close: (page) => press(page, "end-visit"),
  async choose(page, choice) {
    await press(page, `choice:${choice}`);
    if (await countOf(page, control("begin"))) {
      await press(page, "begin");
    }
  },
  click: HANDS.mouse,
  drag: HANDS.mouse,
  reset: (page) => press(page, "reset"),
  leave: (page) => press(page, "home"),
  state() {},
};

test("the sample is played to its end", IN_CHROMIUM, async (t) => {
  const { seed, options, commands } = readScript(path.join(ROOT, "tests/sample/ending.play"));
  const [, date] = wordsOf(commands[0]);
  const page = await openPage(t, samplePage, date ? { seed, date } : { seed });
  for (const [name, ...args] of commands.slice(1).map(wordsOf)) {
    if (["day", "phase", "open", "visit"].includes(name) && await countOf(page, control("home"))) {
      await press(page, "home");
    }
    await GESTURES[name](page, ...args);
  }
  assert.match(commands.findLast((command) => command.startsWith("choose")), /the_end\./);
  assert.equal(await textOf(page, "#chapter"), "What Came After");
  const save = await saveToFile(page);
  const [ending] = nativePlay(SAMPLE, ["state"], ["--load", save]);
  assert.deepEqual(ending, nativePlay(SAMPLE, [...commands, "state"], options).at(-1));
  tool(["replay", SAMPLE, save]);
});

test("a day, a conversation with previews, and what the choice changed", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  assert.match(await textOf(page, "#dateline"), /Thursday,? 13 August 2026\s+Day 1\s+Rain\s+Term/);
  assert.deepEqual(await textsOf(page, ".place h3"), ["Cafeteria", "Classroom"]);
  await press(page, "slot:desk");
  assert.match(await textOf(page, "#transcript"), /Maths teacher\s+Pencils out/);
  assert.deepEqual(await textsOf(page, ".choice .chip"), ["grades −2 … +4", "energy −3"]);

  await press(page, "writer");
  assert.match(await textOf(page, control("choice:exam.copy")), /It waits to be enabled by "cheat\.accept"\./);
  await enter(page, "id-opportunities", "summons");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "#why"), /Its destination "office" waits to be enabled by ".*" or "/);
  await press(page, "slot:front_row", "choice:cheat.accept");
  assert.equal(await textOf(page, ".outcomes"), "trust · Best friend +2 → 2");
  assert.deepEqual(await textsOf(page, "#changes :is(.enabled, .disabled)"),
    ["disabled opportunities/cheat", "enabled choices/exam.copy"]);

  await press(page, "next-day", "ask:cheat");
  assert.match(await textOf(page, "#why"), /It was disabled by the choice "cheat\.accept" on day 1\./);
  await enter(page, "id-opportunities", "summons");
  await press(page, "lever:Why");
  assert.equal(await textOf(page, "#why"), 'It stands at "bench" today.');
});

test("past days can be read again, and played on from", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  await press(page, "slot:front_row", "choice:cheat.refuse", "next-day", "next-day", "earlier", "earlier", "slot:front_row");
  assert.match(await textOf(page, "#transcript"), /No, thanks\./);
  assert.equal(await countOf(page, ".choice"), 0);
  await press(page, "today");
  assert.equal(await textOf(page, "#day"), "Day 3");
  await press(page, "earlier", "earlier", "rewind", "yes", "slot:front_row", "choice:cheat.accept", "undo");
  assert.equal(await textOf(page, "#day"), "Day 1");
  assert.equal(await countOf(page, ".choice"), 2);
});

test("the writer does what the game would", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  await press(page, "writer");
  await enter(page, "chapters", "exams");
  await press(page, "lever:Set chapter");
  await enter(page, "id-stats", "energy");
  await enter(page, "value", "99");
  await press(page, "lever:Set");
  assert.match(await textOf(page, "[data-stat=energy]"), /10/);
  await enter(page, "id-choices", "nonsense");
  await press(page, "lever:Make");
  assert.match(await textOf(page, "#notice"), /nonsense/);
  await enter(page, "next-weather", "snow");
  await GESTURES.day(page);
  assert.match(await textOf(page, "#dateline"), /Snow\s+Exam week/);
});

test("a scenario that a choice started waits in the village, and its win makes a choice", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  await press(page, "writer");
  await enter(page, "id-choices", "fair.help");
  await press(page, "lever:Make", "resume");
  await HANDS.mouse(page, "clay", "tray");
  await press(page, "home", "next-day", "undo", "resume");
  for (const move of [["soda", "tray"], ["vinegar"], ["vinegar", "tray"]]) {
    await HANDS.mouse(page, ...move);
  }
  assert.match(await textOf(page, "#victory"), /trust · Zoé \+4/);
  await press(page, "finish");
  assert.equal(await countOf(page, control("resume")), 0);
});

test("saves go to the command line and come from it", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  await press(page, "slot:front_row", "choice:cheat.accept", "slot:desk");
  const native = scratchPath("native.save");
  nativePlay(SCHOOL, ["day 2026-08-13", "open front_row", "choose cheat.accept", "open desk", `save '${native}'`],
    ["--seed", TOUR.seed]);
  assert.deepEqual(fs.readFileSync(await saveToFile(page)), fs.readFileSync(native));

  const foreign = await saveToFile(await openPage(t, samplePage));
  const fresh = await openPage(t, makePage(SCHOOL));
  assert.equal(await loadFile(fresh, native), "The save is loaded.");
  assert.ok(await countOf(fresh, `${control("choice:exam.copy")}:enabled`));
  assert.match(await loadFile(fresh, schoolPage), /^The save was not loaded/);
  assert.match(await loadFile(fresh, foreign), /“ten-past-four”, and this is “school”/);
  assert.ok(await countOf(fresh, `${control("choice:exam.copy")}:enabled`));
});

test("the writer's panel cuts a long list of changes, and counts only changes in the rest", async (t) => {
  const choices = Array.from({ length: 70 }, (_, i) => ({ id: `c${i}`, when: "dayStart" }));
  const content = writeContent({ "village.json": { project: { thorp: "1.1" }, destinations: ["green"], choices } });
  const page = await openPage(t, makePage(content));
  await press(page, "writer", "next-day");
  const rows = await textsOf(page, "#changes > li:first-child li");
  assert.deepEqual([rows.length, rows[0], rows.at(-1)], [61, "automatic c0", "and 10 more"]);
});

test("a save's absent add-ons are named", async (t) => {
  const game = writeContent({ "village.json": { project: { id: "lane" }, villagers: ["ada"] } });
  const mod = writeContent({ "mod.json": { project: { id: "glass", extends: ["lane"] }, villagers: ["ines"] } });
  const [pack, script, save] = ["game.pack", "day.play", "modded.save"].map((name) => scratchPath(name));
  fs.writeFileSync(script, `day\nsave ${save}\n`);
  tool(["bake", game, "-o", pack]);
  tool(["play", mod, "--base", pack, "--script", script]);
  assert.match(await loadFile(await openPage(t, makePage(game)), save), /add-ons that are not here: glass/);
});

test("a reload goes on with the game, also after a new bake", async (t) => {
  const village = (spawnpoint) => writeContent({
    "village.json": {
      destinations: [{ id: "lane", spawnpoints: [spawnpoint] }],
      opportunities: [{ id: "sign", destinations: ["lane"], choices: [{ id: "read" }] }],
    },
  });
  const file = makePage(village("gate"));
  const page = await openPage(t, file);
  await press(page, "next-day", "slot:gate");
  makePage(village("stile"), file);
  await reload(page);
  assert.equal(await textOf(page, "#day"), "Day 2");
  assert.match(await textOf(page, "#notice"), /content has changed/);
  await press(page, "writer");
  assert.match(await textOf(page, "#findings"), /"gate" in spawnpoints is gone/);

  await press(page, "settings");
  await enter(page, "seed", "again");
  await press(page, "start", "yes", "slot:stile", "settings");
  assert.deepEqual([await textOf(page, "#day"), await textOf(page, "#seed")], ["Day 1", "again"]);
});

test("language and name change the words, and never the game", async (t) => {
  const page = await openPage(t, samplePage, { seed: "s" });
  await press(page, "slot:pump");
  const [english, before] = [await textOf(page, "#transcript"), await saveToFile(page)];
  await press(page, "settings");
  await enter(page, "name", "$& Wren");
  await enter(page, "language", "fr");
  await press(page, "close-settings");
  const french = await textOf(page, "#transcript");
  assert.ok(french.includes("$& Wren") && !french.includes(english.slice(0, 30)), french);
  assert.match(await textOf(page, "#dateline"), /Lundi 1er Printemps, an 1[^]*Jour suivant/);
  assert.equal(await page.$eval("html", (element) => element.getAttribute("lang")), "fr");
  assert.deepEqual(fs.readFileSync(await saveToFile(page)), fs.readFileSync(before));
});

test("the village is played by keyboard, and the focus follows", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  await tabTo(page, "slot:front_row");
  for (const [key, focus] of [["Enter", "choice:cheat.accept"], ["Enter", "end-visit"], ["Escape", "slot:front_row"]]) {
    await page.keyboard.press(key);
    assert.equal(await focusedKey(page), focus);
  }
  await tabTo(page, "next-day");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await textOf(page, "#day"), "Day 3");
});

test("the sky stands still for a tester who asks for less motion", async (t) => {
  const page = await openPage(t, schoolPage, TOUR);
  const moves = () => page.evaluate(() => document.getAnimations().length > 0);
  assert.equal(await moves(), false);
  // Firefox has this as a preference only.
  if (!IS_FIREFOX) {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
    assert.equal(await moves(), true);
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]); // the tab is used again
  }
});
