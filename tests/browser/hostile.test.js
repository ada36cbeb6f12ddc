// Content stays text, whatever it holds.
import assert from "node:assert/strict";
import test from "node:test";
import { writeContent } from "../js/support.js";
import { enter, HANDS, makePage, openPage, press, textOf } from "./support.js";

const MARKUP = "</script><!--<script>alert(1)</script><img src=x onerror=alert(1)>\"'&amp; %PACK% @script@ $&";
const ID = "<img src=x onerror=alert(1)>\"'";
const record = (id, more) => ({ id, name: MARKUP, text: MARKUP, ...more });

const file = makePage(writeContent({
  "village.json": {
    project: { id: ID, name: MARKUP, locale: "<b>" },
    chapters: [record(ID)],
    weathers: [record(ID)],
    stats: [record("__proto__")],
    databases: [{ id: "villagers", fields: { face: "asset" } }],
    destinations: [record(ID, { spawnpoints: [record(ID)] })],
    villagers: [record("constructor", { face: "face.svg" })],
    opportunities: [record(ID, {
      villager: "constructor",
      spawnpoints: [ID],
      lines: [{ text: "{player} {{player} {weather} {{{player} }" }],
      choices: [record(ID, { lines: [{ text: MARKUP }], effects: [{ stat: "__proto__", add: 1 }, { scenario: "s" }] })],
    })],
  },
  "face.svg": "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'><script>alert(2)</script></svg>",
  "s/objects.json": { objects: { [ID]: { name: MARKUP, states: [ID], movable: true }, toString: { states: ["<i>"] } } },
  "s/matrix.json": { steps: { [`${ID}/${ID}+self`]: { message: MARKUP, messageType: "gold" } } },
}));

async function expectText(page, ...selectors) {
  for (const selector of selectors) {
    assert.ok((await page.$eval(selector, (element) => element.textContent)).includes(MARKUP), selector);
  }
  assert.equal(await page.$("img[src=x], script:not([type])"), null);
}

test("markup in every kind of text is shown as written", async (t) => {
  const page = await openPage(t, file, { seed: MARKUP });
  assert.equal(await page.title(), MARKUP);
  await expectText(page, "#title", "#weather", "#chapter", ".place h3", ".blurb", ".who", ".story", ".meter");
  await press(page, "writer", `slot:${ID}`);
  await expectText(page, ".host", ".choice", ".choice .chip", "#writer .seed");
  await press(page, `choice:${ID}`);
  await expectText(page, ".mine", ".outcomes");
  assert.equal(await textOf(page, "#changes > li:first-child h4"), ID);
  await press(page, "begin", "log", "hint");
  await expectText(page, "#message", "#stage .tag");
  await HANDS.mouse(page, ID, "toString");
  await expectText(page, "#message");
  await HANDS.mouse(page, ID);
  await expectText(page, "#message", "#log .message[data-type=gold]");
});

test("{player} is filled, {{ is a brace, and other placeholders stay", async (t) => {
  const page = await openPage(t, file);
  await press(page, "settings");
  await enter(page, "name", "<b>{{Jo");
  await press(page, "close-settings", `slot:${ID}`);
  assert.equal(await textOf(page, ".narration:nth-child(2)"), "<b>{{Jo {player} {weather} {<b>{{Jo }");
});
