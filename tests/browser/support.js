// Opens pages from disk in the browser that THORP_BROWSER names: "chromium" (the default) or "firefox".
// Each is found on PATH, unless CHROMIUM or FIREFOX gives its place.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { scratchPath, tool } from "../js/support.js";

export const IS_FIREFOX = process.env.THORP_BROWSER === "firefox";
/** For long tests of the player's logic, which is the same in every browser. */
export const IN_CHROMIUM = { skip: IS_FIREFOX };
export const PHONE = { width: 390, height: 720, hasTouch: true };
export const SMALL_PHONE = { width: 320, height: 520, hasTouch: true };
export const LANDSCAPE = { width: 720, height: 390, hasTouch: true };
const DESK = { width: 1280, height: 860 };
/** Only a test that fails waits this long. */
const PATIENCE_MS = 120_000;

function findProgram(...names) {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  return candidates.find((file) => fs.existsSync(file)) ?? assert.fail(`no ${names[0]} on PATH`);
}

const downloads = scratchPath("downloads");
fs.mkdirSync(downloads);

const launchOptions = IS_FIREFOX
  ? {
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "ui.prefersReducedMotion": 1,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "dom.ipc.keepProcessesAlive.file": 1,
    },
  }
  : {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", "--force-prefers-reduced-motion",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  };

export const browser = await puppeteer.launch(
  { ...launchOptions, defaultViewport: null, timeout: PATIENCE_MS, protocolTimeout: 5 * PATIENCE_MS });
after(() => browser.close());

/** Waits until `ask` gives something, and gives that. It may fail meanwhile, as it does while a page loads. */
export async function until(ask) {
  let failure = new Error(`never came true: ${ask}`);
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(20)) {
    try {
      const answer = await ask();
      if (answer) {
        return answer;
      }
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/* ---- Pages ---- */

export function makePage(source, file = scratchPath("game.html")) {
  tool(["web", source, "-o", file]);
  return file;
}

/** Runs in each page before its own scripts. Its timers then wait for `passTime`, so that no test races a clock. */
function holdTimers() {
  const timers = [];
  window.setTimeout = (action, delay) => delay < 10_000 && timers.push(action);
  window.passTime = () => timers.splice(0).forEach((action) => action());
}

export function passTime(page) {
  return page.evaluate(() => window.passTime());
}

/** A tab that notes as a fault whatever its page throws, logs as an error, alerts or asks for outside itself. */
async function openTab() {
  const page = await browser.newPage();
  const tab = { page, url: "", faults: [] };
  page.on("pageerror", (error) => tab.faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && tab.faults.push(message.text()));
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") {
      tab.faults.push(`alert: ${dialog.message()}`);
    }
    dialog.accept().catch(() => {}); // Firefox may have answered it already
  });
  page.on("request", (request) => {
    if (!["blob:", "data:", tab.url].some((start) => request.url().startsWith(start))) {
      tab.faults.push(`request: ${request.url()}`);
    }
  });
  await page.evaluateOnNewDocument(holdTimers);
  return tab;
}

/** A new tab costs more than most tests, so each leaves one to the next. Turning touch on or off would reload it. */
const spareTabs = [];

/** The test fails if the page has a fault. What it stored is gone afterwards. */
export async function openPage(t, file, query = {}, viewport = DESK) {
  const tab = (!viewport.hasTouch && spareTabs.pop()) || await openTab();
  const { page } = tab;
  t.after(async () => {
    if (!page.isClosed()) {
      await page.evaluate(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));
      await (viewport.hasTouch || spareTabs.length > 0 ? page.close() : spareTabs.push(tab));
    }
    assert.deepEqual(tab.faults.splice(0), []);
  });
  tab.url = pathToFileURL(file).href;
  await page.bringToFront();
  await resize(page, viewport);
  await goTo(page, file, query);
  return page;
}

/** Firefox has no mobile mode, but takes touches anyway. */
export function resize(page, { width, height, hasTouch = false }) {
  return page.setViewport(IS_FIREFOX ? { width, height } : { width, height, hasTouch });
}

function started(page) {
  return until(() => page.evaluate(() => document.getElementById("loading")?.hidden ?? true));
}

export async function goTo(page, file, query = {}) {
  await page.goto(`${pathToFileURL(file).href}?${new URLSearchParams(query)}`, { timeout: PATIENCE_MS });
  await started(page);
}

export async function reload(page) {
  await page.reload({ timeout: PATIENCE_MS });
  await started(page);
}

/* ---- Reading ---- */

export const control = (key) => `[data-key=${JSON.stringify(key)}]`;

/** Those of the elements that are on show, each on one line. */
export function textsOf(page, selector) {
  return page.evaluate((wanted) => [...document.querySelectorAll(wanted)].filter((element) => element.getClientRects().length)
    .map((element) => element.innerText.replace(/\s+/g, " ").trim()), selector);
}

export async function textOf(page, selector) {
  const texts = await textsOf(page, selector);
  assert.equal(texts.length, 1, `${texts.length} of ${selector} are on show`);
  return texts[0];
}

export async function countOf(page, selector) {
  return (await textsOf(page, selector)).length;
}

export function boxOf(page, selector) {
  return page.evaluate((wanted) => document.querySelector(wanted).getBoundingClientRect().toJSON(), selector);
}

export function focusedKey(page) {
  return page.evaluate(() => document.activeElement.dataset.key);
}

export function statesOn(page) {
  return page.evaluate(() => Object.fromEntries([...document.querySelectorAll("#stage .piece")]
    .map(({ dataset }) => [dataset.key.slice("object:".length), dataset.state])));
}

/** For looking at: with THORP_SCREENSHOTS, leaves a picture in that folder. */
export async function photograph(page, name, options = {}) {
  if (process.env.THORP_SCREENSHOTS) {
    const { width, height } = page.viewport();
    await page.screenshot({ path: path.join(process.env.THORP_SCREENSHOTS, `${name}-${width}x${height}.png`), ...options });
  }
}

/* ---- Acting. The player redraws before an event is over, so there is nothing to wait for afterwards. ---- */

/** A point in a control, scrolled to where nothing covers it. */
async function reach(page, key) {
  const point = await page.evaluate((selector) => {
    const element = document.querySelector(`${selector}:enabled`);
    for (const block of element ? ["nearest", "center", "start"] : []) {
      element.scrollIntoView({ block, inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const inside = { x: Math.round(x + width / 2), y: Math.round(y + Math.min(height / 2, 30)) };
      if (element.contains(document.elementFromPoint(inside.x, inside.y))) {
        return inside;
      }
    }
    return null;
  }, control(key));
  return point ?? assert.fail(`${key} is absent, disabled or covered`);
}

/** Firefox counts clicks in one place as one series until the mouse has moved, so each lands beside the last. */
let nudge = 0;

export async function press(page, ...keys) {
  for (const key of keys) {
    const { x, y } = await reach(page, key);
    nudge = (nudge + 1) % 2;
    await page.mouse.click(x + nudge, y);
  }
}

export async function doubleClick(page, key) {
  const { x, y } = await reach(page, key);
  await page.mouse.click(x, y + 1, { count: 2 });
}

/** A tap's click may come later than its touch. */
export async function tapAt(page, { x, y }) {
  await page.evaluate(() => {
    window.isTapped = false;
    addEventListener("click", () => (window.isTapped = true), { capture: true, once: true });
  });
  await page.touchscreen.tap(x, y);
  await until(() => page.evaluate(() => window.isTapped));
}

/** Taps each after a pause, and gives the place of the last. */
export async function tap(page, ...keys) {
  let point;
  for (const key of keys) {
    await passTime(page);
    point = await reach(page, key);
    await tapAt(page, point);
  }
  return point;
}

/** Gives a box or a list its value, and leaves the focus in it. */
export async function enter(page, key, value) {
  await reach(page, key);
  await page.evaluate((selector, text) => {
    const box = document.querySelector(selector);
    box.focus();
    box.value = text;
    ["input", "change"].forEach((type) => box.dispatchEvent(new Event(type, { bubbles: true })));
  }, control(key), value);
}

/** Backwards if that is where it lies, since past the page's end Tab goes on into the browser's own controls. */
export async function tabTo(page, key) {
  const isBehind = await page.evaluate((selector) =>
    document.activeElement.compareDocumentPosition(document.querySelector(selector)) & Node.DOCUMENT_POSITION_PRECEDING,
  control(key));
  if (isBehind) {
    await page.keyboard.down("Shift");
  }
  for (let presses = 0; await focusedKey(page) !== key; presses++) {
    assert.ok(presses < 80, `Tab never reaches ${key}`);
    await page.keyboard.press("Tab");
  }
  if (isBehind) {
    await page.keyboard.up("Shift");
  }
}

/** Presses a button that offers a save, and gives the file. */
export async function download(page, key) {
  await press(page, key);
  const [name] = await until(() => {
    const names = fs.readdirSync(downloads);
    return names.length === 1 && names[0].endsWith(".save") && fs.statSync(path.join(downloads, names[0])).size > 0 && names;
  });
  const file = scratchPath(name);
  fs.renameSync(path.join(downloads, name), file);
  return file;
}

export async function saveToFile(page) {
  await press(page, "settings");
  const file = await download(page, "save");
  await press(page, "close-settings");
  return file;
}

/** Gives what the page says or asks. */
export async function loadFile(page, file) {
  await press(page, "settings");
  await (await page.$("#save-file")).uploadFile(file);
  await until(async () => await countOf(page, "#settings") === 0);
  return textOf(page, "#notice p, #question-text");
}

/* ---- On a stage ---- */

export async function centreOf(page, object) {
  const { x, y, width, height } = await boxOf(page, control(`object:${object}`));
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

export async function carryToPoint(page, object, to) {
  const from = await centreOf(page, object);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
}

export async function dragToPoint(page, object, to) {
  await carryToPoint(page, object, to);
  await page.mouse.up();
}

/** The three ways to make a move: a drag if there is a receiver, and otherwise a click. */
export const HANDS = {
  async mouse(page, object, receiver) {
    await dragToPoint(page, object, await centreOf(page, receiver ?? object));
  },
  async touch(page, object, receiver) {
    const [from, to] = [await centreOf(page, object), await centreOf(page, receiver ?? object)];
    const finger = await page.touchscreen.touchStart(from.x, from.y);
    if (receiver) {
      await finger.move(to.x, to.y);
    }
    await finger.end();
  },
  async keyboard(page, object, receiver) {
    await tabTo(page, `object:${object}`);
    await page.keyboard.press(receiver ? " " : "Enter");
    for (let presses = 0; receiver && await focusedKey(page) !== `object:${receiver}`; presses++) {
      assert.ok(presses < 40, `the arrows never reach ${receiver}`);
      await page.keyboard.press("ArrowRight");
    }
    if (receiver) {
      await page.keyboard.press(" ");
    }
  },
};
