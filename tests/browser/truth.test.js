// The page says only what is so.
import assert from "node:assert/strict";
import test from "node:test";
import {
  carryToPoint, centreOf, control, countOf, enter, HANDS, loadFile, makePage, openPage, press, reload, textOf, textsOf, until,
} from "./support.js";
import { teaRoom } from "./tea-room.js";

const file = makePage(teaRoom());
const noticeOn = (page) => textOf(page, "#notice");

async function openPantry(t) {
  const page = await openPage(t, file);
  await press(page, "slot:table", "choice:help", "begin");
  return page;
}

test("a past day has its own stats, chapter and keepsakes", async (t) => {
  const page = await openPage(t, file);
  const almanac = () => textsOf(page, ".almanac :is(h2, .meter, .gift)");
  await press(page, "next-day", "slot:table", "choice:sip", "next-day");
  assert.deepEqual(await almanac(), ["Later days", "Cups of tea 1", "A spoon"]);
  await press(page, "earlier", "earlier");
  assert.deepEqual(await almanac(), ["Early days", "Cups of tea 0"]);
});

test("the writer's panel takes names, keeps what was typed, and tells the morning from now", async (t) => {
  const page = await openPage(t, file);
  const set = async (stat, villager, value) => {
    await enter(page, "id-stats", stat);
    await enter(page, "id-villagers", villager);
    await enter(page, "value", value);
    await press(page, "lever:Set");
    return noticeOn(page);
  };
  await press(page, "writer");
  await enter(page, "id-opportunities", "the secret");
  await press(page, "lever:Why");
  await set("Cups of tea", "", "2");
  assert.match(await textOf(page, "#why"), /at least 3, not 0\. That was so this morning\. It is 2 now, which will not do/);
  assert.match(await set("cups", "", "50"), /no higher than 9/);
  assert.match(await textOf(page, "#why"), /It is 9 now, which will do from the next day on/);
  assert.match(await set("trust", "", "1"), /Each villager has their own “trust”/);
  assert.match(await set("cups", "Nora", "1"), /Leave the villager out/);
  assert.equal(await set("Trust", "Norah", "4"), "There is no villager “Norah”.");
  assert.deepEqual(await page.$$eval("#writer input:not([type=date])", (boxes) => boxes.map(({ value }) => value)),
    ["the secret", "", "", "Trust", "Norah", "4"]);
  await set("Trust", "Nora", "4");
  await enter(page, "id-choices", "Yes, please.");
  await press(page, "lever:Make");
  assert.deepEqual(await textsOf(page, ".almanac h2, [data-stat=trust]"), ["Later days", "Nora 4"]);
});

test("a won scenario keeps its victory, is not under way, and can be left", async (t) => {
  const page = await openPantry(t);
  await HANDS.mouse(page, "key");
  await HANDS.mouse(page, "key", "lock");
  await HANDS.mouse(page, "shelf");
  await HANDS.mouse(page, "key", "shelf");
  assert.match(await textOf(page, "#victory"), /You have earned the key\. Cups of tea \+2/);
  const second = await openPage(t, file);
  assert.match(await textOf(second, ".banner"), /“pantry” is won/);
  await press(second, "resume", "reset", "home");
  assert.equal(await countOf(second, ".banner"), 0);
});

test("a scenario that is not won can be given up", async (t) => {
  const page = await openPantry(t);
  await press(page, "home", "give-up", "no");
  assert.match(await textOf(page, ".banner"), /under way/);
  await press(page, "give-up", "yes");
  assert.equal(await countOf(page, ".banner"), 0);
});

test("a silent step takes the last error down, and the lit target is the one that takes the drop", async (t) => {
  const page = await openPantry(t);
  await HANDS.mouse(page, "key", "lock");
  assert.match(await textOf(page, "#message"), /does nothing/);
  await HANDS.mouse(page, "key");
  assert.doesNotMatch(await textOf(page, "#message"), /does nothing/);
  const [lock, shelf] = [await centreOf(page, "lock"), await centreOf(page, "shelf")];
  await carryToPoint(page, "key", { x: lock.x, y: Math.round(lock.y * 0.3 + shelf.y * 0.7) });
  assert.equal(await textOf(page, ".target b"), "lock");
  await page.mouse.up();
  assert.equal(await textOf(page, "#message"), "It opens.");
});

test("a change of content is told once, and what it removed is not offered", async (t) => {
  const changing = makePage(teaRoom());
  const page = await openPage(t, changing);
  await press(page, "next-day", "slot:window");
  makePage(teaRoom((text) => text.replaceAll('"pip"', '"wren"')), changing);
  await reload(page);
  assert.match(await noticeOn(page), /content has changed/);
  await reload(page);
  assert.equal(await noticeOn(page), "");
  assert.equal(await countOf(page, control("slot:window")), 0);
  assert.doesNotMatch(await textOf(page, "#village"), /pip/);
});

test("undo says what it took back, and leaves a fresh game alone", async (t) => {
  const page = await openPage(t, file, { date: "2026-03-20" });
  await press(page, "slot:window", "end-visit", "next-day", "slot:table", "choice:help", "begin");
  await HANDS.mouse(page, "key");
  for (const call of ["the last move", "the choice “May I help?”", "starting a conversation", "going on to day 2",
    "walking away", "starting a conversation"]) {
    await press(page, "undo");
    assert.equal(await noticeOn(page), `Undone: ${call}.`);
  }
  await press(page, "undo");
  assert.equal(await noticeOn(page), "There is nothing to undo.");
  assert.match(await textOf(page, "#dateline"), /20 March 2026 Day 1/);
});

test("a refused save is explained in French, and an Arabic answer runs from the right", async (t) => {
  const page = await openPage(t, file, { locale: "fr" });
  assert.equal(await loadFile(page, file), "La sauvegarde n’a pas été chargée : c’est un autre type de fichier.");
  await press(page, "slot:window", "choice:wave");
  assert.deepEqual(await page.$$eval(".line", (lines) => lines.map((line) => getComputedStyle(line).direction)), ["ltr", "rtl"]);
});

test("the browser's Back leaves a scenario, and not the page", async (t) => {
  const page = await openPantry(t);
  const goBackTo = async (part) => {
    await page.evaluate(() => history.back());
    await until(() => countOf(page, part));
  };
  await goBackTo("#village");
  await press(page, "switch", "scenario:pantry");
  await goBackTo("#menu");
  await goBackTo("#village");
});
