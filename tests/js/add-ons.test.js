// Linking add-ons through the module.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openPackFile } from "../../runtime/bindings/js/node.js";
import { bake, manualExamples, PACKAGE, scratchPath, startRuntime, tool, writeContent } from "./support.js";

const game = bake(writeContent({ "game.json": { project: { id: "harbour", thorp: "1.1" }, villagers: ["maren"] } }));

function bakeAddOn(id, more, files = {}) {
  const project = { id, version: "2", extends: ["harbour"] };
  return bake(writeContent({ "mod.json": { project, ...more }, ...files }), "--base", game);
}

const renaming = (name) => ({ "villagers/maren": { set: { name } } });
const glass = bakeAddOn("glass", {
  databases: [{ id: "wares", fields: { picture: "asset" } }], wares: [{ id: "vase", picture: "vase.svg" }],
  villagers: ["ines"], patches: renaming("Mara"),
}, { "vase.svg": "<svg/>" });
const fan = bakeAddOn("fan", { patches: renaming("Marena") });
const twin = bakeAddOn("twin", { villagers: ["ines"] });

const thorp = await startRuntime();
const open = (file) => openPackFile(thorp, file);

function linkerOf(files, options) {
  const linker = thorp.createLinker(open(game), options);
  files.forEach((file) => linker.add(open(file)));
  return linker;
}

test("linking gives the tool's bytes, and a pack that outlives the linker", () => {
  const linker = linkerOf([glass, fan]);
  assert.throws(() => linker.openPack(), { code: "notLinked" });
  linker.link();
  const native = scratchPath("linked.pack");
  tool(["link", game, glass, fan, "-o", native]);
  assert.deepEqual(Buffer.from(linker.save()), fs.readFileSync(native));
  assert.deepEqual(linker.notes().map(({ kind, addOn, other, item, isRefusal }) => [kind, addOn, other, item, isRefusal]),
    [["fieldConflict", 2, 1, "maren", false]]);

  const pack = linker.openPack();
  linker.close();
  const addOns = [{ project: "glass", version: "2" }, { project: "fan", version: "2" }];
  assert.deepEqual([pack.items("villagers"), pack.item("villagers", "maren").name], [["ines", "maren"], "Marena"]);
  assert.deepEqual([pack.addOns(), thorp.openSave(pack.createVillage().save()).addOns()], [addOns, addOns]);
  assert.deepEqual([open(glass).extended(), pack.extended(), pack.assetAddOn("vase.svg")], [["harbour"], [], "glass"]);
  assert.deepEqual([[glass, fan], [fan, glass]].map((files) => linkerOf(files).isCurrent(pack)), [true, false]);
  pack.close();
});

test("a refused add-on is named, and can be left out", () => {
  const strict = linkerOf([glass, twin]);
  assert.throws(() => strict.link(), { code: "refused" });
  assert.deepEqual(strict.notes().map(({ kind, addOn, isRefusal }) => [kind, addOn, isRefusal]), [["duplicateId", 2, true]]);
  const lenient = linkerOf([glass, twin], { skipRefused: true });
  lenient.link();
  assert.deepEqual(lenient.openPack().addOns().map(({ project }) => project), ["glass"]);
});

test("a linker never reads a pack that is closed, or is another instance's", async () => {
  const [linker, addOn, foreign] = [linkerOf([]), open(fan), openPackFile(await startRuntime(), fan)];
  assert.throws(() => linker.add(foreign), { code: "argument" });
  assert.throws(() => linker.add(open(game)), { code: "addOn" });
  linker.add(addOn);
  addOn.close();
  assert.throws(() => linker.link(), /closed/);
  assert.throws(() => linkerOf([]).add(addOn), /closed/);
});

test("the manual's example of linking runs on the built package", () => {
  const folder = writeContent({
    "game.mjs": manualExamples()[3], "game.pack": fs.readFileSync(game), "mod.pack": fs.readFileSync(fan),
  });
  fs.cpSync(PACKAGE, path.join(folder, "node_modules/thorp"), { recursive: true });
  assert.equal(execFileSync(process.execPath, ["game.mjs"], { cwd: folder, encoding: "utf8" }), "fan\n");
  assert.equal(open(path.join(folder, "linked.pack")).item("villagers", "maren").name, "Marena");
});

test("a page carries the runtime without its linker", () => {
  const [, base64] = tool(["web", fan, "--base", game, "-o", "-"]).match(/id="wasm">([^<]*)/);
  const names = WebAssembly.Module.exports(new WebAssembly.Module(Buffer.from(base64, "base64"))).map(({ name }) => name);
  assert.deepEqual(names.filter((name) => /link(er)?_|add_ons/.test(name)).sort(),
    ["thorp_pack_list_add_ons", "thorp_save_list_add_ons"]);
});
