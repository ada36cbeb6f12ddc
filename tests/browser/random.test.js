// A tester who presses anything, in any order, never breaks the page.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { ROOT, SAMPLE, SCHOOL, writeContent } from "../js/support.js";
import { TOWN } from "../js/town.js";
import { IN_CHROMIUM, makePage, openPage } from "./support.js";

/** Runs in the page, and gives the kinds of control that it pressed. */
function pressAtRandom(presses) {
  let state = 1;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  const kinds = new Set();
  for (let i = 0; i < presses; i++) {
    const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button[data-key]:enabled")]
      .filter((control) => control.getClientRects().length > 0 && control.dataset.key !== "settings");
    const kindOf = (control) => control.dataset.key.split(":")[0];
    const onShow = [...new Set(controls.map(kindOf))];
    // A kind that is seldom on show would otherwise be pressed only by luck.
    const kind = onShow.find((candidate) => !kinds.has(candidate))
      ?? pick([...onShow, "slot", "slot", "choice", "choice", "choice", "object", "object"]);
    const control = pick(controls.filter((candidate) => kindOf(candidate) === kind));
    if (control) {
      kinds.add(kind);
      for (const input of control.closest("form")?.querySelectorAll("input[list]") ?? []) {
        input.value = "";
        input.dispatchEvent(new Event("input"));
        input.value = pick([...input.list.options])?.value ?? "";
      }
      control.click();
    }
  }
  return [...kinds];
}

for (const content of [SAMPLE, SCHOOL, path.join(ROOT, "tests/conformance/edges/content")]) {
  test(path.relative(ROOT, content), IN_CHROMIUM, async (t) => {
    const page = await openPage(t, makePage(content), { seed: "random" });
    const kinds = await page.evaluate(pressAtRandom, 600);
    assert.deepEqual(["choice", "object", "undo", "rewind", "lever"].filter((kind) => !kinds.includes(kind)), []);
  });
}

test("a game with phases and visits", IN_CHROMIUM, async (t) => {
  const page = await openPage(t, makePage(writeContent({ "town.json": TOWN })), { seed: "random" });
  const kinds = await page.evaluate(pressAtRandom, 600);
  assert.deepEqual(["choice", "visit", "next-phase", "undo", "rewind", "lever"].filter((kind) => !kinds.includes(kind)), []);
});
