// The transcripts, played by the WebAssembly build, and its saves beside the native tool's.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openPackFile, writeSaveFile } from "../../runtime/bindings/js/node.js";
import { answer } from "./commands.js";
import { bake, linesOf, nativePlay, readScript, REAL, ROOT, scratchPath, startRuntime, tool } from "./support.js";

const DATA_KEYS = ["objects", "args", "stats"];

/** An answer may have more keys than its transcript, unless they are data. */
function trimmed(got, want, key) {
  if (Array.isArray(got) && Array.isArray(want)) {
    return got.map((entry, i) => trimmed(entry, want[i]));
  }
  if (got && want && typeof want === "object" && !DATA_KEYS.includes(key)) {
    return Object.fromEntries(Object.keys(want).map((name) => [name, trimmed(got[name], want[name], name)]));
  }
  return got;
}

function expectAnswers(turns, answers) {
  assert.equal(answers.length, turns.length);
  turns.forEach(({ command, want }, i) => assert.deepEqual({ command, ...trimmed(answers[i], want) }, { command, ...want }));
}

function playTurns(village, turns) {
  expectAnswers(turns, turns.map(({ command }) => answer(village, command)));
}

function nativeTurns(packFile, turns, options) {
  const save = scratchPath("native.save");
  const answers = nativePlay(packFile, [...turns.map(({ command }) => command), `save '${save}'`], options);
  expectAnswers(turns, answers.slice(0, -1));
  return new Uint8Array(fs.readFileSync(save));
}

const thorp = await startRuntime();
const conformance = path.join(ROOT, "tests/conformance");
const scripts = [...fs.readdirSync(conformance).map((name) => path.join(conformance, name)), REAL]
  .filter((folder) => fs.existsSync(path.join(folder, "content")))
  .flatMap((folder) => fs.readdirSync(folder).filter((name) => name.endsWith(".play")).map((name) => path.join(folder, name)));

test("there are transcripts", () => assert.ok(scripts.length >= 8));

for (const script of scripts) {
  test(path.relative(path.join(script, "../.."), script), async (t) => {
    const { options, seed, counter, commands } = readScript(script);
    const wanted = linesOf(fs.readFileSync(script.replace(/play$/, "jsonl"), "utf8"));
    assert.equal(wanted.length, commands.length);
    const turns = commands.map((command, i) => ({ command, want: JSON.parse(wanted[i]) }));
    const [early, late] = [turns.slice(0, turns.length >> 1), turns.slice(turns.length >> 1)];
    const packFile = bake(path.join(script, "../content"));
    const pack = openPackFile(thorp, packFile);
    const transcript = pack.info().rulesVersion > 1; // as in the tool
    const village = pack.createVillage({ seed, counter, transcript });
    const halfway = scratchPath("wasm.save");

    await t.test("is answered as written", () => {
      playTurns(village, early);
      writeSaveFile(village, halfway);
      playTurns(village, late);
    });
    await t.test("ends in the same save as on the native tool", () => {
      assert.deepEqual(village.save(), nativeTurns(packFile, turns, options));
    });
    await t.test("goes on natively from our save", () => {
      tool(["replay", packFile, halfway]);
      assert.deepEqual(nativeTurns(packFile, late, ["--load", halfway]), village.save());
    });
    await t.test("goes on here from a native save", () => {
      const resumed = pack.createVillage({ transcript });
      assert.deepEqual(resumed.load(nativeTurns(packFile, early, options)), []);
      playTurns(resumed, late);
      assert.deepEqual(resumed.save(), village.save());
      assert.equal(resumed.replay().result, "ok");
    });
    pack.close();
  });
}
