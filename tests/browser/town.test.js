// A game with its own calendar, phases, schedules and branching conversations.
import assert from "node:assert/strict";
import test from "node:test";
import { openPackFile, writeSaveFile } from "../../runtime/bindings/js/node.js";
import { bake, scratchPath, startRuntime, writeContent } from "../js/support.js";
import { MARKET } from "../js/market.js";
import { TOWN } from "../js/town.js";
import {
  control, countOf, doubleClick, enter, focusedKey, loadFile, makePage, openPage, press, reload, textOf, textsOf,
} from "./support.js";

const townWith = (changes) => writeContent({ "town.json": { ...TOWN, ...changes } });
const townPage = makePage(townWith({}));
const SEED = { seed: "town" };

const said = (page) => textsOf(page, "#transcript > p");
const menu = (page) => textsOf(page, ".choice");
async function rowsAt(page, place) {
  return textsOf(page, `.place:nth-child(${(await textsOf(page, ".place h3")).indexOf(place) + 1}) .who`);
}

test("dates are in the game's own names, and can be asked for", async (t) => {
  const page = await openPage(t, townPage, { ...SEED, date: "0001-02-30" });
  assert.equal(await textOf(page, "#date"), "Restday 30 Moon 2, year 1");
  await press(page, "writer");
  await enter(page, "next-date:day", "30");
  await enter(page, "next-date:month", "13");
  await press(page, "next-day");
  assert.equal(await textOf(page, "#date"), "Ashday 5 Moon 13, year 1");
  await press(page, "close-writer", "settings");
  await enter(page, "start-date:year", "12");
  await press(page, "start", "yes");
  assert.match(await textOf(page, "#dateline"), /1 Moon 1, year 12\s+Day 1/);
});

test("a game may have only its own months, or only its own weekdays", async (t) => {
  for (const [lacking, date] of [["weekdays", /^Monday 1 Moon 1, year 1$/], ["months", /^(Oak|Ash|Rest)day 1 January 2026$/]]) {
    assert.match(await textOf(await openPage(t, makePage(townWith({ [lacking]: undefined }))), "#date"), date);
  }
});

test("each phase has its board, and automatic choices say their lines", async (t) => {
  const page = await openPage(t, townPage, SEED);
  assert.deepEqual(await textsOf(page, "#phase, #happenings p"), ["Morning", "A letter lies on the mat."]);
  assert.deepEqual(await rowsAt(page, "The Pier"), ["Jory", "Maren Mending nets"]);
  await press(page, "next-phase");
  assert.deepEqual(await textsOf(page, "#phase, #happenings :is(p, .chip)"), ["Noon", "The bell rings.", "Coins +3 → 12"]);
  assert.deepEqual(await rowsAt(page, "The Inn"), ["Notice board", "Maren"]);
  await reload(page);
  assert.deepEqual(await textsOf(page, "#happenings p"), ["The bell rings."]);
  await press(page, "end-phase");
  assert.deepEqual(await rowsAt(page, "The Pier"), ["Maren and Jory Steps"]);
  assert.equal(await focusedKey(page), "next-day");
  await press(page, "next-day");
  assert.deepEqual(await textsOf(page, "#day, #phase, #happenings"), ["Day 2", "Morning"]);
  await press(page, "writer");
  assert.match(await textOf(page, "#changes > li:first-child"), /Day 2, morning\s+automatic wage\s+stat coins \+1/);
  await enter(page, "phases", "evening");
  await press(page, "lever:Skip to phase");
  assert.equal(await textOf(page, "#phase"), "Evening");
});

test("a visit shows what was said, prices, and what closed choices need", async (t) => {
  const page = await openPage(t, townPage, SEED);
  await press(page, "visit:maren");
  assert.deepEqual(await menu(page), [
    "Have an eel. Price: Coins × 2 Trust +1",
    "I'll buy your boat. Price: Coins × 50 (you have 9)",
    "Tell me a secret. Needs Trust · Maren ≥ 5 or (Trust · Jory ≥ 2 and the place to be The Inn)",
    "About Jory… Needs Jory to be elsewhere",
    "Spare a coin? Needs Coins < 3",
    "Cheers! Needs the time to be Evening",
  ]);
  assert.equal(await countOf(page, ".choice:enabled"), 1);
  await press(page, "choice:eel");
  const opening = ["You walk up to Maren.", "Nets don't mend themselves.", "Do they, Jory?"];
  const whole = [...opening, "You Have an eel.", "For me?", "Thank you."];
  assert.deepEqual(await said(page), whole);
  assert.match((await menu(page))[0], /Not again today/);
  await reload(page);
  assert.deepEqual(await said(page), whole);
  await press(page, "visit:jory", "choice:eel", "visit:maren");
  assert.deepEqual(await said(page), whole);
  await press(page, "undo", "undo", "undo", "undo");
  assert.deepEqual(await said(page), opening);
});

test("a scene has follow-ups, and goes on where it was left", async (t) => {
  const page = await openPage(t, townPage, SEED);
  await press(page, "slot:board");
  assert.deepEqual([await said(page), await menu(page)], [["The feast is on the 13th."], []]);
  await press(page, "next-phase", "next-phase", "slot:steps", "choice:ask", "visit:jory");
  assert.deepEqual(await said(page), ["You walk up to Jory."]);
  await press(page, "slot:steps");
  assert.deepEqual(await menu(page), ["I'll pay for the net. Price: Coins × 5", "Something else."]);
  await press(page, "choice:other", "choice:later", "slot:steps", "choice:ask", "choice:pay");
  assert.deepEqual(await said(page), ["Maren He cut my net.", "You What happened?", "You Something else.", "You Not now.",
    "You What happened?", "You I'll pay for the net.", "Jory Bless you."]);
});

test("past boards are shown as they were left, and looking changes nothing", async (t) => {
  const page = await openPage(t, townPage, SEED);
  await press(page, "visit:maren", "choice:eel", "next-phase", "visit:maren", "next-day", "visit:jory", "earlier", "visit:maren");
  assert.deepEqual(await textsOf(page, "#day, #phase"), ["Day 1", "Noon"]);
  assert.deepEqual([await said(page), await menu(page)], [["You walk up to Maren.", "Nets don't mend themselves."], []]);
  await press(page, "earlier");
  assert.equal(await focusedKey(page), "later");
  assert.deepEqual(await textsOf(page, "#phase, #happenings p, [data-stat=coins]"),
    ["Morning", "A letter lies on the mat.", "Coins 7"]);
  await press(page, "visit:maren");
  assert.equal((await said(page)).at(-1), "Thank you.");
  await press(page, "today");
  assert.deepEqual([await textOf(page, "#day"), await said(page)], ["Day 2", ["You walk up to Jory."]]);
});

test("a save without a transcript, or from other content, shows only what is sure", async (t) => {
  const earlier = openPackFile(await startRuntime(), bake(townWith({ conditions: [{ id: "feast", monthDays: [14] }] })));
  const village = earlier.createVillage(SEED);
  village.generateDay();
  village.visit("maren");
  village.advancePhase("evening");
  village.setStat("trust", 9, "jory");
  village.openSlot("steps");
  village.choose("ask");
  const save = scratchPath("plain.save");
  writeSaveFile(village, save);

  const page = await openPage(t, townPage);
  await loadFile(page, save);
  await press(page, "choice:other");
  assert.deepEqual(await said(page), ["Maren He cut my net.", "You What happened?", "You Something else."]);
  await press(page, "earlier");
  assert.equal(await countOf(page, ".meter"), 0);
  await press(page, "visit:maren");
  assert.deepEqual(await said(page), ["What was said then is not kept."]);
});

test("the writer asks where a villager is, and sees why every choice is closed", async (t) => {
  const page = await openPage(t, townPage, SEED);
  await press(page, "next-phase", "writer");
  await enter(page, "id-where", "Jory");
  await press(page, "lever:Where", "visit:maren");
  assert.match(await textOf(page, "#where"), /"morning".*"noon"/);
  assert.match(await textOf(page, control("choice:dance")), /13th/);
});

test("the page's own words are in French too", async (t) => {
  const page = await openPage(t, townPage, { ...SEED, locale: "fr" });
  assert.match(await textOf(page, "#dateline"), /Oakday 1er Moon 1, an 1[^]*Ensuite\s: Noon/);
  await press(page, "visit:maren");
  assert.match((await menu(page)).join("\n"), /Prix\s: Coins × 50 \(vous en avez 9\)\n.*Il faut Trust · Maren ≥ 5 ou \(/);
});

test("a double click takes one step", async (t) => {
  const page = await openPage(t, townPage, SEED);
  await doubleClick(page, "next-phase");
  assert.equal(await textOf(page, "#phase"), "Noon");
  await press(page, "next-phase", "slot:steps", "choice:ask");
  await doubleClick(page, "choice:other");
  assert.equal((await said(page)).at(-1), "You Something else.");
});

test("texts are formatted and names translated, in the nearest language", async (t) => {
  const page = await openPage(t, makePage(writeContent(MARKET)), { locale: "fr-CA" });
  await press(page, "slot:stall");
  assert.deepEqual(await said(page), ["# œufs pour eux.", "# hens, 9 coins, trust 2."]);
  await press(page, "settings");
  await enter(page, "placeholder:eggs", "0");
  await enter(page, "placeholder:gender", "f");
  await reload(page);
  assert.deepEqual(await said(page), ["0 œuf pour elle.", "0 hens, 9 coins, trust 2."]);
  await press(page, "choice:buy", "end-visit", "next-day");
  assert.deepEqual(await textsOf(page, "#title, .almanac section:has(.gift) h3"), ["Le Marché", "SOUVENIRS"]);
  await press(page, "switch", "scenario:coop");
  assert.equal(await textOf(page, "#stage .tag small"), "fermée");
});
