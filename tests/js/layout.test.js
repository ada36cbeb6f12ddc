// Holds the generated tables against what the C compiler makes of thorp.h.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { FUNCTIONS, STRUCTS, VERSION_MAJOR, VERSION_MINOR, VERSION_PATCH } from "../../runtime/bindings/js/abi.js";
import { codecOf } from "../../runtime/bindings/js/codecs.js";
import { PACKAGE, ROOT, WASM } from "./support.js";

const HEADER = path.join(ROOT, "runtime/include/thorp.h");
const SOURCE = fs.readFileSync(HEADER, "utf8");

function assertInC(conditions) {
  const words = ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-Qunused-arguments", "-include", HEADER, "-xc", "-"];
  const input = conditions.map((condition) => `_Static_assert(${condition}, "");\n`).join("");
  execFileSync(process.env.THORP_WASM_CLANG ?? "clang", words, { input, stdio: "pipe" });
}

test("every member has the place and the size that clang gives it", () => {
  assertInC(Object.entries(STRUCTS).flatMap(([struct, { size, members }]) => [
    `sizeof(thorp_${struct}) == ${size}`,
    ...Object.entries(members).flatMap(([name, [type, offset]]) => {
      const written = name.replace(/[A-Z]/g, "_$&").toLowerCase();
      const member = SOURCE.includes(`thorp_${struct}_${written}(const thorp_${struct} *`) ? "reserved" : written;
      return [`offsetof(thorp_${struct}, ${member}) == ${offset}`,
        `sizeof(((thorp_${struct} *)0)->${member}) == ${codecOf(type).size}`];
    }),
  ]));
  assert.throws(() => assertInC([`sizeof(thorp_step) == ${STRUCTS.step.size + 8}`]));
});

test("thorp.wasm exports the header's functions, and each takes as many words as it is given", async () => {
  const { exports } = (await WebAssembly.instantiate(fs.readFileSync(WASM), { thorp: { entropy() {} } })).instance;
  const declared = SOURCE.match(/(?<=^THORP_API [^(]*)thorp_\w+(?=\()/gm);
  assert.deepEqual(Object.keys(exports).sort(), ["memory", "thorp_wasm_reallocate", ...declared].sort());
  for (const [name, signature] of Object.entries(FUNCTIONS)) {
    const widths = signature.split(" ").filter(Boolean).map((word) => ({ array: 2, list: 3 })[word.split(":")[0]] ?? 1);
    assert.equal(widths.reduce((sum, width) => sum + width, 0), exports[`thorp_${name}`].length, name);
  }
});

test("the package has the header's version", () => {
  const { version } = JSON.parse(fs.readFileSync(path.join(PACKAGE, "package.json")));
  assert.equal(version, `${VERSION_MAJOR}.${VERSION_MINOR}.${VERSION_PATCH}`);
});
