// The player and the simulation's report, at each size of screen.
import assert from "node:assert/strict";
import test from "node:test";
import { SAMPLE, scratchPath, tool, wordsOf, writeContent } from "../js/support.js";
import { TOWN } from "../js/town.js";
import {
  boxOf, control, countOf, doubleClick, focusedKey, HANDS, LANDSCAPE, makePage, openPage, passTime, PHONE, photograph, press,
  resize, SMALL_PHONE, tap, tapAt, textOf, textsOf,
} from "./support.js";
import { teaRoom } from "./tea-room.js";

const WIDE_LANDSCAPE = { width: 844, height: 340, hasTouch: true };
const LAPTOP = { width: 1366, height: 650 };
const SIZES = [PHONE, SMALL_PHONE, LANDSCAPE, WIDE_LANDSCAPE, LAPTOP];
const CROWD = Array.from({ length: 30 }, (_, i) => `v${String(i).padStart(2, "0")}`);

const samplePage = makePage(SAMPLE);
const townPage = makePage(writeContent({ "town.json": TOWN }));
const crowdPage = makePage(writeContent({
  "crowd.json": {
    stats: [{ id: "trust", perVillager: true }],
    villagers: CROWD,
    destinations: CROWD.map((id) => ({ id, spawnpoints: [id] })),
    choices: [{ id: "greet", effects: CROWD.map((villager) => ({ stat: "trust", villager, add: 1 })) }],
    opportunities: CROWD.map((id) => ({ id, villager: id, spawnpoints: [id], choices: ["greet"] })),
  },
}));
const report = scratchPath("report.html");
tool(["simulate", SAMPLE, "--runs", "8", "--days", "120", "--threads", "1", "--html", report]);

/** Without any scrolling, it is whole on the screen, at least so high, and under nothing. */
async function assertInView(page, selector, least = 20) {
  const box = await boxOf(page, selector);
  const { width, height } = page.viewport();
  const where = `${selector} at ${width} × ${height}: ${JSON.stringify(box)}`;
  assert.ok(box.height >= least && box.top >= -1 && box.bottom <= height + 1 && box.right <= width + 1, where);
  assert.ok(await page.$eval(selector,
    (element, x, y) => element.contains(document.elementFromPoint(x, y)), box.x + box.width / 2, box.y + box.height / 2), where);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `the page is too wide for ${width}`);
}

/** Keeps one page, as a phone that is turned does. */
async function atEachSize(page, check) {
  for (const size of SIZES) {
    await resize(page, { ...size, hasTouch: false });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(scrollTo(0, 0)))));
    await check(size);
  }
}

for (const [name, file, place, choice] of [
  ["sample", samplePage, "slot:pump", "choice:welcome.tea"], ["town", townPage, "visit:maren", "choice:eel"],
]) {
  test(`in the ${name}, neither the choices nor the writer's panel crowd out the conversation`, async (t) => {
    const page = await openPage(t, file, { seed: "s" });
    await atEachSize(page, async () => {
      await photograph(page, `${name}-board`);
      for (const writerOpen of [false, true]) {
        await press(page, ...(writerOpen ? ["writer"] : []), place, ...(name === "town" ? [choice] : []));
        await photograph(page, `${name}-talk${writerOpen ? "-writer" : ""}`);
        await assertInView(page, "#transcript", 130);
        await assertInView(page, "#answers", 130);
        await assertInView(page, control("end-visit"), 30);
        await press(page, "undo", ...(name === "town" ? ["undo"] : []));
      }
      await press(page, "writer", "writer");
      await photograph(page, `${name}-writer`);
      await assertInView(page, control("id-opportunities"));
      await press(page, "close-writer");
    });
  });
}

test("a cast's faces leave room for its names", async (t) => {
  const page = await openPage(t, samplePage, { seed: "s", date: "0001-01-06" });
  await atEachSize(page, async ({ width }) => {
    const [row, names] = await Promise.all(["", " .who"].map((part) => boxOf(page, control("slot:great_pot") + part)));
    assert.ok(names.width > row.width / 2, `${names.width} of ${row.width} at ${width}`);
  });
});

test("a scene and its message are on the screen together", async (t) => {
  const page = await openPage(t, samplePage);
  const { solution } = JSON.parse(tool(["solve", SAMPLE, "tea", "--json"]));
  const moves = solution.map((move) => wordsOf(move).slice(1));
  await press(page, "switch", "scenario:tea");
  for (const move of moves.slice(0, -1)) {
    await HANDS.mouse(page, ...move);
  }
  await atEachSize(page, async () => {
    await photograph(page, "scene");
    await assertInView(page, "#stage", 200);
    await assertInView(page, "#message");
    await HANDS.mouse(page, ...moves.at(-1));
    await photograph(page, "victory");
    await press(page, "undo");
  });
  await HANDS.mouse(page, ...moves.at(-1));
  await resize(page, { ...LANDSCAPE, hasTouch: false });
  await press(page, "finish");
});

test("on a phone the stats are one tap away, with every villager's", async (t) => {
  const page = await openPage(t, crowdPage, {}, PHONE);
  await tap(page, "slot:v00", "choice:greet", "end-visit");
  assert.equal(await countOf(page, ".almanac"), 0);
  await tap(page, "side:almanac");
  await photograph(page, "almanac");
  await assertInView(page, ".meter");
  await tap(page, "unfold:stats/trust");
  assert.deepEqual(await textsOf(page, ".meter"), CROWD.map((id) => `${id} 1`));
});

test("the second half of a double tap or click does nothing", async (t) => {
  const page = await openPage(t, makePage(teaRoom()), {}, SMALL_PHONE);
  await tap(page, "slot:table");
  const { x, y, height } = await boxOf(page, control("choice:sip"));
  await tap(page, "end-visit");
  // Scrolls the villager to where the choice is going to be.
  const point = { x: Math.round(x + 60), y: Math.round(y + height / 2) };
  await page.$eval(control("slot:table"), (row, to) => {
    const box = row.getBoundingClientRect();
    scrollBy(0, box.y + box.height / 2 - to);
  }, point.y);
  await passTime(page);
  await tapAt(page, point);
  const keyAtPoint = () => page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest("button")?.dataset.key, point);
  assert.equal(await keyAtPoint(), "choice:sip");
  await tapAt(page, point);
  assert.equal(await countOf(page, ".mine"), 0);
  await tap(page, "choice:sip", "end-visit", "next-day", "earlier");
  await doubleClick(page, "today");
  assert.equal(await textOf(page, "#day"), "Day 2");
});

test("the keyboard's focus outlives the button that had it", async (t) => {
  const page = await openPage(t, crowdPage);
  await press(page, "next-day");
  for (const [key, focus] of [["earlier", "later"], ["today", "next-day"], ["more", "slot:v24"]]) {
    await page.focus(control(key));
    await page.keyboard.press("Enter");
    assert.equal(await focusedKey(page), focus);
  }
});

/** Runs in the page: each heading's contrast with the first plain colour behind it, as WCAG reckons it. */
function headingContrasts() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3).map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4))
    .reduce((sum, share, i) => sum + share * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return channels(backgroundColor)[3] === 0 ? behind(element.parentElement) : backgroundColor;
  };
  return [...document.querySelectorAll("h1, h2, h3, h4")].map((heading) => {
    const ratio = light(getComputedStyle(heading).color) / light(behind(heading));
    return [heading.textContent, Math.max(ratio, 1 / ratio)];
  });
}

test("every heading has a contrast of 4.5, under each colour of roof", async (t) => {
  const page = await openPage(t, crowdPage);
  await press(page, "slot:v00", "choice:greet", "end-visit", "writer");
  const contrasts = await page.evaluate(headingContrasts);
  assert.ok(contrasts.length > 24);
  assert.deepEqual(contrasts.filter(([, ratio]) => !(ratio >= 4.5)), []);
});

test("the report shows whole IDs, a timeline with room, and the day on which the story ends", async (t) => {
  const page = await openPage(t, report);
  assert.match(await textOf(page, "#ending"), /^Day \d+\.\d is when the story ends on average, and day \d+ at the earliest$/);
  await atEachSize(page, async ({ width }) => {
    await photograph(page, "report", { fullPage: true });
    const lines = (selector) => page.$$eval(selector, (cells) => Math.max(...cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return cell.scrollWidth > cell.clientWidth ? Infinity : range.getClientRects().length;
    })));
    assert.deepEqual([width, await lines("#items td:first-child"), await lines(".story .row > span")], [width, 1, 1]);
    assert.ok((await boxOf(page, ".story .strip")).width > 180, `the timeline at ${width}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `too wide for ${width}`);
  });
});
