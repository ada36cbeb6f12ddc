import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { bake, nativePlay, REAL, SAMPLE, tool, wordsOf, writeContent } from "../js/support.js";
import {
  centreOf, control, countOf, dragToPoint, HANDS, IS_FIREFOX, makePage, openPage, PHONE, press, saveToFile, statesOn, textOf,
  textsOf,
} from "./support.js";

const YARD = {
  "yard/objects.json": {
    objects: {
      can: { name: "Watering can", states: ["empty", "full"], x: 100, y: 300, movable: true },
      rose: { name: "Rose", states: ["dry", "wet"], x: 400, y: 300 },
      fern: { name: "Fern", states: ["dry", "wet"], x: 520, y: 300 },
      wall: { name: "Wall", states: ["plain"], x: 400, y: 380 },
    },
  },
  "yard/matrix.json": {
    steps: {
      "can/empty+self": { postconditions: ["can/full"], message: "Filled." },
      "can/full+rose/dry": { postconditions: ["rose/wet"], messageType: "good", message: "The rose drinks." },
      "can/full+fern/dry": { postconditions: ["fern/wet"], messageType: "gold", message: "The fern unfurls." },
    },
  },
  "attic/objects.json": { objects: Object.fromEntries([..."abcdefgh"].map((id) => [id, { states: ["s"], movable: true }])) },
  "attic/matrix.json": { steps: { "a/s+h/s": { messageType: "warning", message: "Mind the dust." } } },
  "ScenariosEnumeration.txt": "yard\nattic\n",
};
const yardContent = writeContent(YARD);
const yardPage = makePage(yardContent);

async function openYard(t) {
  const page = await openPage(t, yardPage, { seed: "s" });
  await press(page, "scenario:yard");
  return page;
}

async function lastMessage(page) {
  return [await page.$eval("#message .message", (element) => element.getAttribute("data-type")), await textOf(page, "#message")];
}

/** Plays the solver's shortest win, and holds each move against the native tool. */
async function win(page, hand, content, scenario) {
  const { solution } = JSON.parse(tool(["solve", content, scenario, "--json"]));
  const moves = solution.filter((command) => !command.startsWith("scenario "));
  const answers = nativePlay(content, [`scenario ${scenario}`, ...moves]).slice(1);
  await press(page, `scenario:${scenario}`);
  for (const [i, move] of moves.entries()) {
    assert.equal(await countOf(page, "#victory"), 0);
    await HANDS[hand](page, ...wordsOf(move).slice(1));
    assert.deepEqual([move, await statesOn(page)], [move, answers[i].objects]);
  }
  assert.equal((await lastMessage(page))[0], "gold");
  assert.ok(await countOf(page, "#victory"));
}

const cabane = path.join(REAL, "content");
for (const hand of Object.keys(HANDS)) {
  const device = hand === "touch" ? PHONE : undefined;
  test(`the sample's scenarios are won by ${hand}`, async (t) => {
    const page = await openPage(t, makePage(SAMPLE), {}, device);
    await press(page, "switch");
    for (const scenario of ["tea", "clock"]) {
      await win(page, hand, SAMPLE, scenario);
      await press(page, "finish");
    }
  });
  test(`Cabane is won by ${hand}`, { skip: IS_FIREFOX || !fs.existsSync(cabane) }, async (t) => {
    await win(await openPage(t, makePage(cabane), {}, device), hand, cabane, "Cabane");
  });
}

test("content with only scenarios opens on their menu, in its order", async (t) => {
  const page = await openPage(t, yardPage);
  assert.deepEqual(await textsOf(page, "#menu .caption").then((names) => names.join().toLowerCase()), "yard,attic");
});

test("a drop goes to the nearest object that has a step, and the dragged one goes back", async (t) => {
  const page = await openYard(t);
  const [can, rose, fern, wall] = await Promise.all(["can", "rose", "fern", "wall"].map((id) => centreOf(page, id)));
  await HANDS.mouse(page, "can");
  await dragToPoint(page, "can", { x: rose.x, y: rose.y * 0.3 + wall.y * 0.7 });
  assert.deepEqual(await lastMessage(page), ["good", "The rose drinks."]);
  assert.deepEqual(await centreOf(page, "can"), can);
  await press(page, "undo");
  await dragToPoint(page, "can", { x: rose.x * 0.4 + fern.x * 0.6, y: rose.y });
  assert.deepEqual(await lastMessage(page), ["gold", "The fern unfurls."]);
});

test("a no match names both objects and their states, and what is no move changes nothing", async (t) => {
  const page = await openYard(t);
  await HANDS.mouse(page, "can", "rose");
  assert.deepEqual(await lastMessage(page), ["error", "Watering can (empty) does nothing to Rose (dry)."]);

  const { x, y } = await centreOf(page, "can");
  await dragToPoint(page, "can", { x, y: y - 150 });
  await HANDS.mouse(page, "rose", "can");
  await page.focus(control("object:can"));
  for (const key of [" ", "ArrowRight", "Escape"]) {
    await page.keyboard.press(key);
  }
  await press(page, "log");
  assert.equal(await countOf(page, "#log .message"), 1);
  assert.equal((await statesOn(page)).can, "empty");
});

test("hint, log, undo, reset, a save and home", async (t) => {
  const page = await openYard(t);
  await press(page, "hint");
  assert.equal(await textOf(page, "#message"), "Click “Watering can”. 2 moves to go.");
  await HANDS.mouse(page, "can");
  await press(page, "hint");
  assert.deepEqual(await textsOf(page, ".hinted b"), ["Watering can", "Fern"]);
  await HANDS.mouse(page, "can", "rose");
  await press(page, "log");
  assert.deepEqual(await textsOf(page, "#log .message"), ["Filled.", "The rose drinks."]);
  await press(page, "log", "undo");
  assert.equal(await countOf(page, "#log"), 0);
  assert.deepEqual(await statesOn(page), { can: "full", rose: "dry", fern: "dry", wall: "plain" });
  assert.equal(nativePlay(yardContent, ["drag can fern"], ["--load", await saveToFile(page)])[0].won, true);
  await press(page, "reset");
  assert.equal((await statesOn(page)).can, "empty");
  await press(page, "home");
  assert.ok(await countOf(page, "#menu"));
});

test("objects with neither art nor a place get tiles that can be told apart and dragged", async (t) => {
  const page = await openPage(t, yardPage);
  await press(page, "scenario:attic");
  await HANDS.mouse(page, "a", "h");
  assert.deepEqual(await lastMessage(page), ["warning", "Mind the dust."]);
});

test("each state shows its own frame of the sheet", async (t) => {
  const page = await openPage(t, makePage(SAMPLE));
  await press(page, "switch", "scenario:tea");
  const { solution } = JSON.parse(tool(["solve", SAMPLE, "tea", "--json"]));
  const offsets = () => page.$$eval("#stage .frame", (frames) => frames.map((frame) =>
    `${frame.firstChild.offsetLeft} ${frame.firstChild.offsetTop}`));
  const [statesBefore, offsetsBefore] = [Object.values(await statesOn(page)), await offsets()];
  for (const move of solution) {
    await HANDS.mouse(page, ...wordsOf(move).slice(1));
  }
  const changed = Object.values(await statesOn(page)).map((state, i) => state !== statesBefore[i]);
  assert.ok(changed.includes(true));
  assert.deepEqual((await offsets()).map((offset, i) => offset !== offsetsBefore[i]), changed);
  assert.ok(await page.$$eval("#stage img", (images) => images.every((image) => image.width > 0)));
});

test("a pack without its images is played with tiles", async (t) => {
  const page = await openPage(t, makePage(bake(SAMPLE)));
  await press(page, "switch");
  await win(page, "mouse", SAMPLE, "tea");
  assert.equal(await countOf(page, "#stage img"), 0);
});
