// A kept game is never lost without a question.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { nativePlay, scratchPath, THORP, writeContent } from "../js/support.js";
import {
  countOf, download, focusedKey, goTo, HANDS, loadFile, makePage, openPage, passTime, photograph, press, reload, saveToFile,
  statesOn, textOf, textsOf, until,
} from "./support.js";
import { PANTRY, teaRoom } from "./tea-room.js";

const content = teaRoom();
const file = makePage(content);
const dayOn = (page) => textOf(page, "#day");

test("the address says how to start, and a reload does not ask it again", async (t) => {
  const save = scratchPath("other.save");
  nativePlay(content, ["day", "day", "day", `save '${save}'`], ["--seed", "other"]);
  const page = await openPage(t, file, { seed: "spring", locale: "fr" });
  await loadFile(page, save);
  await reload(page);
  assert.equal(await dayOn(page), "Jour 3");
  await press(page, "settings", "start", "yes", "next-day");
  await reload(page);
  assert.equal(await dayOn(page), "Jour 2");

  await goTo(page, file, { seed: "spring" });
  await press(page, "no");
  assert.equal(await dayOn(page), "Jour 2");
  await goTo(page, file, { seed: "spring" });
  await press(page, "yes", "settings");
  assert.deepEqual(await textsOf(page, "#day, #seed"), ["Jour 1", "spring"]);
});

test("a tab follows the game of another, and closing it writes nothing", async (t) => {
  const first = await openPage(t, file);
  await press(first, "next-day");
  const second = await openPage(t, file);
  assert.equal(await dayOn(second), "Day 2", "the game is kept while its tab is still open");
  await press(second, "next-day", "next-day");
  await until(async () => await dayOn(first) === "Day 4");
  await second.close();
  await first.bringToFront();
  await goTo(first, file);
  assert.deepEqual([await dayOn(first), await countOf(first, "#alerts")], ["Day 4", 0]);
});

test("a tab that missed another's game sets it aside before it writes", async (t) => {
  const page = await openPage(t, file);
  const stored = () => page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith(":game")));
  await press(page, "next-day", "next-day");
  const later = await stored();
  await press(page, "undo", "undo");
  await page.evaluate((entry) => localStorage.setItem(...entry), later);
  await press(page, "next-day");
  assert.match(await textOf(page, "#alerts"), /on day 3, has been set aside/);
  await press(page, "aside-discard:0", "yes");
  assert.deepEqual([await dayOn(page), await countOf(page, "#alerts")], ["Day 2", 0]);
});

test("a game that new content refuses is set aside, offered as a file, and can be taken up again", async (t) => {
  const changing = makePage(content);
  const page = await openPage(t, changing);
  await press(page, "next-day");
  makePage(teaRoom((text) => text.replace('"early"', '"first"')), changing);
  await reload(page);
  assert.match(await textOf(page, "#notice"), /its chapter “early” is no longer in the game/);
  await photograph(page, "set-aside");
  await reload(page);
  assert.equal(nativePlay(content, ["state"], ["--load", await download(page, "aside-save:0")])[0].day, 2);
  makePage(content, changing);
  await reload(page);
  await press(page, "aside-load:0");
  assert.equal(await dayOn(page), "Day 2");
  assert.doesNotMatch(await textOf(page, "#alerts"), /day 2/);
});

test("with storage full the kept game stays, and the page says that it keeps no more", async (t) => {
  const page = await openPage(t, file);
  await press(page, "next-day");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, "next-day", "next-day");
  assert.match(await textOf(page, "#alerts"), /not keeping this game/);
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  assert.match(await download(page, "rescue"), /tea-room-day-4\.save$/);
  await reload(page);
  assert.equal(await dayOn(page), "Day 2");
});

test("a page of scenarios alone keeps its run", async (t) => {
  const scenarios = makePage(writeContent(PANTRY));
  const page = await openPage(t, scenarios);
  await press(page, "scenario:pantry");
  await HANDS.mouse(page, "key");
  assert.equal((await statesOn(await openPage(t, scenarios))).key, "bright");
});

test("starting again, going back and loading each ask first, and can be undone", async (t) => {
  const page = await openPage(t, file);
  const save = await saveToFile(page);
  await press(page, "next-day", "next-day");
  const ways = [
    [/new game\? It replaces this one, which is on day 3/, async () => {
      await press(page, "settings", "seed");
      await page.keyboard.press("Enter");
    }],
    [/start of day 1\?.* up to day 3/, () => press(page, "earlier", "earlier", "rewind")],
    [/that game\? It replaces this one/, () => loadFile(page, save)],
  ];
  for (const [question, ask] of ways) {
    await ask();
    assert.match(await textOf(page, "#question-text"), question);
    assert.equal(await focusedKey(page), "no");
    await page.keyboard.press("Enter");
    await reload(page);
    assert.equal(await dayOn(page), "Day 3");
    await ask();
    await press(page, "yes");
    assert.equal(await dayOn(page), "Day 1");
    await press(page, "undo");
    assert.equal(await dayOn(page), "Day 3");
  }
});

test("under --watch an open page takes new content and goes on, past a faulty edit", async (t) => {
  const [folder, watched] = [teaRoom(), scratchPath("game.html")];
  const watcher = spawn(THORP, ["web", folder, "-o", watched, "--watch"]);
  t.after(() => watcher.kill());
  const edit = (from, to) => {
    const source = path.join(folder, "village.json");
    fs.writeFileSync(source, fs.readFileSync(source, "utf8").replace(from, to));
  };
  const shows = (selector, text) => until(() => passTime(page).then(() => textOf(page, selector)).then((is) => is === text));
  await once(watcher.stdout, "data");
  const page = await openPage(t, watched);
  await press(page, "next-day", "writer", "slot:table");
  edit('"villager":"nora"', '"villager":"norah"');
  assert.match(String(await once(watcher.stderr, "data")), /norah/);
  edit(/"norah"(.*)Tea\?/, '"nora"$1Coffee?');
  await shows("#transcript", "Nora Coffee?");
  assert.deepEqual([await dayOn(page), await countOf(page, "#writer")], ["Day 2", 1]);

  await press(page, "switch", "scenario:pantry");
  await HANDS.mouse(page, "key");
  edit("The Tea Room", "The Café");
  await shows("#title", "The Café");
  assert.equal((await statesOn(page)).key, "bright");
});
