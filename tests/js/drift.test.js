// Fails when the module's tables and thorp.h disagree. Clang itself says what the header declares.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { ABI_VERSION, ENUMS, FLAGS, FUNCTIONS, STRUCTS, TODAY } from "../../runtime/bindings/js/abi.js";
import { codecOf } from "../../runtime/bindings/js/codecs.js";
import { parseSignature } from "../../runtime/bindings/js/library.js";
import * as files from "../../runtime/bindings/js/node.js";
import { ROOT, startRuntime, WASM } from "./support.js";

const HEADER = path.join(ROOT, "runtime/include/thorp.h");
const BINDING = path.join(ROOT, "runtime/bindings/js");

/** Those that return no result, and so are called without a table. */
const PLAIN_FUNCTIONS = {
  library_version: "uint32_t (void)",
  result_text: "const char *(thorp_result)",
  id_hash: "thorp_id (const char *)",
  pack_close: "void (thorp_pack *)",
  village_destroy: "void (thorp_village *)",
  save_close: "void (thorp_save *)",
};

/** WebAssembly has no files, so Node's stand in. */
const FILE_FUNCTIONS = {
  pack_open_path: files.openPackFile,
  pack_open_descriptor: files.openPackDescriptor,
  village_save_path: files.writeSaveFile,
  save_open_path: files.openSaveFile,
};

const C_TYPES = {
  i32: "int32_t", i64: "int64_t", i64Number: "int64_t", u64: "uint64_t", u64Number: "uint64_t", f64: "double",
  id: "thorp_id", unused64: "thorp_id", unused128: "uint64_t\\[2\\]", size: "size_t", string: "const char \\*",
  pointer: "(const )?\\w+ \\*",
};

function cType(type) {
  return C_TYPES[type] ?? (type in STRUCTS ? `thorp_${type}` : "uint32_t");
}

function clang(source, ...options) {
  const words = ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-Qunused-arguments", ...options,
    "-include", HEADER, "-x", "c", "-"];
  return execFileSync(process.env.THORP_WASM_CLANG ?? "clang", words, { input: source, encoding: "utf8", maxBuffer: 1 << 26 });
}

function assertInC(conditions) {
  clang(conditions.map((condition) => `_Static_assert(${condition}, "");\n`).join(""));
}

const declarations = JSON.parse(clang("", "-Xclang", "-ast-dump=json")).inner;

/** By name, without `thorp_`. */
function declared(kind) {
  const nodes = declarations.filter((node) => node.kind === kind && node.name?.startsWith("thorp_") && node.inner);
  return new Map(nodes.map((node) => [node.name.slice("thorp_".length), node]));
}

const snakeCase = (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase();
const namesIn = (node, kind) => node.inner.filter((child) => child.kind === kind).map(({ name }) => name);
const sameSet = (got, want) => assert.deepEqual([...got].sort(), [...want].sort());

test("every function is bound, called and exported", () => {
  const names = [...declared("FunctionDecl").keys()];
  const called = Object.keys({ ...FUNCTIONS, ...PLAIN_FUNCTIONS });
  sameSet([...called, ...Object.keys(FILE_FUNCTIONS)], names);
  assert.ok(Object.values(FILE_FUNCTIONS).every((value) => typeof value === "function"));

  const code = fs.readdirSync(BINDING).filter((name) => name.endsWith(".js"))
    .map((name) => fs.readFileSync(path.join(BINDING, name), "utf8")).join("");
  assert.deepEqual(called.filter((name) => !code.includes(`"${name}"`)), []);

  const exported = WebAssembly.Module.exports(new WebAssembly.Module(fs.readFileSync(WASM))).map(({ name }) => name);
  sameSet(exported, ["memory", "thorp_wasm_reallocate", ...names.map((name) => `thorp_${name}`)]);
});

test("every function has the parameters that it is given", () => {
  const functions = declared("FunctionDecl");
  for (const [name, signature] of Object.entries(FUNCTIONS)) {
    const parameters = parseSignature(signature).map(({ role, type }) => ({
      value: cType(type),
      in: `const ${cType(type)} \\*`,
      array: `const ${cType(type)} \\*, uint32_t`,
      out: `${cType(type)} ?\\*`,
      list: `${cType(type)} \\*, uint32_t, uint32_t \\*`,
    })[role]);
    assert.match(`${name}: ${functions.get(name).type.qualType}`, new RegExp(`: thorp_result \\(${parameters.join(", ")}\\)$`));
  }
  for (const [name, type] of Object.entries(PLAIN_FUNCTIONS)) {
    assert.equal(functions.get(name).type.qualType, type);
  }
});

test("every struct has the same members, of the same types, in the same places", () => {
  const records = declared("RecordDecl");
  sameSet([...Object.keys(STRUCTS), "allocator"], records.keys());
  assertInC(Object.keys(STRUCTS).flatMap((struct) => {
    const { size, members } = codecOf(struct);
    const fields = records.get(struct).inner.filter(({ kind }) => kind === "FieldDecl");
    assert.deepEqual(members.map(({ name }) => snakeCase(name)), fields.map(({ name }) => name));
    members.forEach(({ type }, i) => assert.match(`${struct}: ${fields[i].type.qualType}`, new RegExp(`: ${cType(type)}$`)));
    return [`sizeof(thorp_${struct}) == ${size}`,
      ...members.map(({ name, offset }) => `offsetof(thorp_${struct}, ${snakeCase(name)}) == ${offset}`)];
  }));
});

test("every enum has the same constants", () => {
  const enums = declared("EnumDecl");
  sameSet(Object.keys({ ...ENUMS, ...FLAGS }), enums.keys());
  assertInC(Object.entries({ ...ENUMS, ...FLAGS }).flatMap(([type, [prefix, values]]) => {
    const constants = Object.entries(values).map(([name, value]) =>
      [`THORP_${prefix === "ERROR" && value >= 0 ? "" : `${prefix}_`}${snakeCase(name).toUpperCase()}`, value]);
    sameSet(constants.map(([name]) => name), namesIn(enums.get(type), "EnumConstantDecl"));
    return constants.map(([name, value]) => `${name} == ${value}`);
  }));
});

test("the declarations for TypeScript name every constant", () => {
  const records = fs.readFileSync(path.join(BINDING, "records.d.ts"), "utf8")
    + fs.readFileSync(path.join(BINDING, "thorp.d.ts"), "utf8");
  const names = Object.values(ENUMS).flatMap(([, values]) => Object.keys(values));
  assert.deepEqual(names.filter((name) => !records.includes(`"${name}"`)), ["noEvent"]);
});

test("every macro has the same value", async () => {
  const thorp = await startRuntime();
  const macros = [...clang("", "-E", "-dM").matchAll(/^#define THORP_(\w+) \S/gm)].map(([, name]) => name);
  const databases = macros.filter((name) => name.startsWith("DB_"));
  sameSet(macros, ["API", "TODAY", "VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH", ...databases]);
  const nameOf = (macro) => macro.slice("DB_".length).toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase())
    .replace("symbols", "scenarios/symbols");
  assertInC([
    `THORP_TODAY == ${TODAY}u`,
    `THORP_VERSION_MAJOR * 10000 + THORP_VERSION_MINOR * 100 + THORP_VERSION_PATCH == ${ABI_VERSION}`,
    ...databases.map((macro) => `THORP_${macro} == ${thorp.hash(nameOf(macro))}ull`),
  ]);
  const [major, minor, patch] = JSON.parse(fs.readFileSync(path.join(BINDING, "package.json"))).version.split(".");
  assert.equal(major * 10000 + minor * 100 + Number(patch), ABI_VERSION);
});
