// What the JavaScript and browser tests share. THORP names the tool, and thorp.wasm lies in js/ beside it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { loadThorp } from "../../runtime/bindings/js/node.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const THORP = process.env.THORP ?? path.join(ROOT, "build/release/thorp");
export const PACKAGE = process.env.THORP_JS ?? path.join(path.dirname(THORP), "js");
export const WASM = path.join(PACKAGE, "thorp.wasm");
export const SAMPLE = path.join(ROOT, "content");
export const SCHOOL = path.join(ROOT, "tests/conformance/school/content");
/** A scenario that others wrote, where the checkout has it beside it. */
export const REAL = process.env.THORP_REAL ?? path.join(ROOT, "../shared/real");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "thorp-js-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
let scratchCount = 0;

export function scratchPath(name) {
  return path.join(scratch, `${++scratchCount}-${name}`);
}

export function startRuntime() {
  return loadThorp(WASM);
}

export function tool(words, input = "") {
  return execFileSync(THORP, words, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export function bake(content, ...options) {
  const pack = scratchPath("game.pack");
  tool(["bake", content, "-o", pack, ...options]);
  return pack;
}

/** Writes a content folder. Text and bytes are written as they are, and anything else as JSON. */
export function writeContent(files) {
  const folder = scratchPath("content");
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof data === "string" || data instanceof Uint8Array ? data : JSON.stringify(data));
  }
  return folder;
}

export function manualExamples() {
  const manual = fs.readFileSync(path.join(ROOT, "docs/javascript.md"), "utf8");
  return [...manual.matchAll(/```js\n([^`]*)```/g)].map(([, code]) => code);
}

export function linesOf(text) {
  return text.split("\n").filter((line) => line.trim());
}

/** One JSON answer for each command, from the native tool. */
export function nativePlay(source, commands, options = []) {
  return linesOf(tool(["play", source, "--json", "--script", "-", ...options], `${commands.join("\n")}\n`))
    .map((line) => JSON.parse(line));
}

/** Splits a play command as a POSIX shell does. */
export function wordsOf(command) {
  const unquote = (_, double, single, escaped) => double?.replace(/\\(["\\])/g, "$1") ?? single ?? escaped;
  return command.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/g)
    .map((word) => word.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g, unquote));
}

/** A play script, whose opening comment gives the seed and the counter. */
export function readScript(file) {
  const lines = linesOf(fs.readFileSync(file, "utf8"));
  const words = wordsOf(lines.find((line) => line.includes("thorp play")));
  const option = (name) => words.find((_, i) => words[i - 1] === name);
  const [seed, counter] = [option("--seed"), option("--counter") ?? "0"];
  const commands = lines.filter((line) => !line.trimStart().startsWith("#"));
  return { options: ["--seed", seed, "--counter", counter], seed, counter: Number(counter), commands };
}
