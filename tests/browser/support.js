// Opens pages that `thorp web` wrote, from disk, in the Chromium on PATH (or the one that CHROMIUM names).
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { scratchPath, tool } from "../js/support.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function findChromium() {
  const candidates = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)));
  return process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file)) ?? assert.fail("no chromium on PATH");
}

export const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(() => browser.close());

export function makePage(source, file = scratchPath("game.html")) {
  tool(["web", source, "-o", file]);
  return file;
}

/** The test fails if the page throws, logs an error, shows an alert or asks for anything outside itself. */
export async function openPage(t, file, query = {}, device = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(`alert: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => {
    if (!["blob:", "data:", url].some((start) => request.url().startsWith(start))) {
      faults.push(`request: ${request.url()}`);
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${url}?${new URLSearchParams(query)}`);
  await started(page);
  return page;
}

export function started(page) {
  return page.locator("#loading").waitFor({ state: "hidden" });
}

export function control(page, key) {
  return page.locator(`[data-key=${JSON.stringify(key)}]:visible`);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await control(page, key).click();
  }
}

export function textOf(page, selector) {
  return page.locator(selector).innerText();
}

export function focusedKey(page) {
  return page.evaluate(() => document.activeElement.dataset.key);
}

export async function tabTo(page, key) {
  for (let presses = 0; await focusedKey(page) !== key; presses++) {
    assert.ok(presses < 80, `Tab never reaches ${key}`);
    await page.keyboard.press("Tab");
  }
}

export async function saveToFile(page) {
  const file = scratchPath("page.save");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "settings", "save")]);
  await download.saveAs(file);
  await press(page, "close-settings");
  return file;
}

/** Gives what the page says of it. */
export async function loadFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "settings", "load")]);
  await chooser.setFiles(file);
  await page.locator("#settings").waitFor({ state: "hidden" });
  return textOf(page, "#notice");
}

export async function centreOf(page, object) {
  const { x, y, width, height } = await control(page, `object:${object}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragToPoint(page, object, to) {
  const from = await centreOf(page, object);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** The three ways to make a move: a drag if there is a receiver, and otherwise a click. */
export const HANDS = {
  async mouse(page, object, receiver) {
    await dragToPoint(page, object, await centreOf(page, receiver ?? object));
  },
  async touch(page, object, receiver) {
    const [from, to] = [await centreOf(page, object), await centreOf(page, receiver ?? object)];
    const screen = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", from);
    for (const share of receiver ? [0.3, 0.7, 1] : []) {
      await send("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await send("touchEnd");
    await screen.detach();
  },
  async keyboard(page, object, receiver) {
    await tabTo(page, `object:${object}`);
    await page.keyboard.press(receiver ? "Space" : "Enter");
    for (let presses = 0; receiver && await focusedKey(page) !== `object:${receiver}`; presses++) {
      assert.ok(presses < 40, `the arrows never reach ${receiver}`);
      await page.keyboard.press("ArrowRight");
    }
    if (receiver) {
      await page.keyboard.press("Space");
    }
  },
};

export function statesOn(page) {
  return page.locator("#stage .piece").evaluateAll((pieces) =>
    Object.fromEntries(pieces.map(({ dataset }) => [dataset.key.slice("object:".length), dataset.state])));
}
