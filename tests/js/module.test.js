// What the transcripts leave out: reading a pack, misuse, lifetimes and memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openPackDescriptor, openPackFile, openSaveFile, writeSaveFile } from "../../runtime/bindings/js/node.js";
import { loadThorp } from "../../runtime/bindings/js/thorp.js";
import { bake, manualExamples, PACKAGE, SAMPLE, SCHOOL, scratchPath, startRuntime, WASM, writeContent } from "./support.js";

const SHOP = {
  project: { id: "shop", name: "The Shop", version: "2", locale: "en", placement: "storyFirst" },
  chapters: [{ id: "one", fallback: true }, "after"],
  weathers: [{ id: "dry", weight: { default: 1.5, feb: 0.25 } }],
  stats: [{ id: "coins", start: 3, min: 0, max: 9 }],
  behaviors: [{ id: "give", fields: { count: "int", ware: "wares", note: "text?" } }],
  databases: [{ id: "wares", fields: { cost: "int", mass: "float", rare: "bool", tags: "string[]", icon: "asset?" } }],
  wares: [{ id: "thé", name: "Tea", cost: -2, mass: 0.5, rare: true, tags: ["a", "b"], icon: "tea.txt", formerIds: ["tea"] }],
  destinations: [{ id: "shop", spawnpoints: ["till"] }],
  villagers: ["ada"],
  opportunities: [
    {
      id: "sale", villager: "ada", spawnpoints: ["till"], type: "mainStory", weight: 2.5, cooldown: 2,
      lines: [{ speaker: "ada", text: "\uFEFFHello." }, { text: "A bell rings." }],
      choices: [
        { id: "buy", effects: [{ stat: "coins", add: -1 }, { behavior: "give", args: { count: [4, 6], ware: "thé" } }] },
        { id: "rob", then: "stay", weekdays: ["tue"], months: [12], requires: [{ made: ["buy"], atLeast: 1 }] },
      ],
    },
    { id: "chat", villager: "ada", spawnpoints: ["till"], type: "sideStory", choices: ["buy"] },
  ],
};
const FRENCH = `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n
msgctxt "wares/thé/name"\nmsgid "Tea"\nmsgstr "Thé"\n`;

const bakeShop = (village) =>
  bake(writeContent({ "shop.json": village, "tea.txt": "leaves", "locales/fr.po": FRENCH }), "--embed-assets");

const thorp = await startRuntime();
const shopFile = bakeShop(SHOP);
const shop = openPackFile(thorp, shopFile);
const school = openPackFile(thorp, bake(SCHOOL));
const refused = (code, action) => assert.throws(action, { name: "ThorpError", code });

test("a pack reads as plain records", () => {
  const { project, name, version, locale, placement, hasEmbeddedAssets, size } = shop.info();
  assert.deepEqual([project, name, version, locale, placement], Object.values(SHOP.project));
  assert.deepEqual([hasEmbeddedAssets, size], [true, fs.statSync(shopFile).size]);
  assert.deepEqual(shop.databases().filter(({ builtIn }) => !builtIn),
    [{ name: "wares", itemCount: 1, builtIn: false, switchable: true, delayed: false }]);
  assert.deepEqual(shop.items("chapters").map((id) => [id, shop.isFallback(id)]), [["one", true], ["after", false]]);
  assert.deepEqual([shop.weatherWeight("dry", 1), shop.weatherWeight("dry", 2), shop.rank("sideStory")], [1.5, 0.25, 10]);
  assert.deepEqual(shop.stat("coins"), { start: 3, min: 0, max: 9, perVillager: false });
  assert.deepEqual(shop.opportunity("sale"),
    { villager: "ada", type: "mainStory", rank: 20, weight: 2.5, once: false, cooldown: 2 });
  assert.deepEqual(shop.lines("opportunities", "sale"),
    [{ speaker: "ada", text: "\uFEFFHello." }, { speaker: null, text: "A bell rings." }]);
  assert.deepEqual(shop.links("opportunities", "sale", "choices").map((id) => shop.afterChoice(id)), ["end", "stay"]);
  assert.deepEqual(shop.rules("choices", "rob"), {
    startsEnabled: true, enableCondition: "none", disableCondition: "none", weekdays: [1], months: [12], monthDays: [],
  });
  assert.deepEqual(["month", "chapter"].map((filter) => shop.filter("choices", "rob", filter)),
    [[{ id: null, position: 11 }], []]);
  assert.deepEqual(shop.requirements("choices", "rob"),
    [{ quantity: "made", stat: null, villager: null, choices: ["buy"], atLeast: 1, atMost: Infinity }]);
  assert.deepEqual(shop.effects("buy")[0],
    { kind: "add", target: "coins", villager: null, onGold: null, low: -1, high: -1, chance: 100 });
});

test("the game's own fields, assets and translations", () => {
  assert.deepEqual(shop.values("wares", "thé"), { cost: -2, mass: 0.5, rare: true, tags: ["a", "b"], icon: "tea.txt" });
  assert.deepEqual(shop.behaviorFields("give").at(-1),
    { name: "ware", type: "reference", database: "wares", list: false, optional: false });
  assert.deepEqual(shop.effectArguments("buy", 1), { count: { low: 4, high: 6 }, ware: "thé" });
  assert.deepEqual(shop.formerIds("wares", "thé"), ["tea"]);
  assert.deepEqual([shop.assets(), Buffer.from(shop.asset("tea.txt")).toString()], [["tea.txt"], "leaves"]);
  shop.verifyAssets();
  assert.deepEqual(shop.locales(), ["fr"]);
  assert.deepEqual(shop.item("wares", "thé".normalize("NFD"), "fr_CA"), { id: "thé", name: "Thé", text: "" });
});

test("a scenario, its log and its hints", () => {
  assert.deepEqual(school.objects("volcano").map(({ id }) => id), ["clay", "soda", "vinegar", "tray"]);
  assert.deepEqual([school.background("volcano"), school.states("volcano", "tray")[0].id], ["", "bare"]);
  const village = school.createVillage();
  village.startRun("volcano");
  for (let moves = 4; moves > 0; moves--) {
    const { step, ...hint } = village.hint();
    assert.deepEqual(hint, { kind: "move", moves });
    const made = step.receiver ? village.drag(step.actor.object, step.receiver.object) : village.click(step.actor.object);
    assert.equal(made.won, moves === 1);
    school.postconditions(made).forEach(({ object, state }) => assert.equal(village.objects().get(object), state));
  }
  assert.equal(village.hint().kind, "won");
  assert.deepEqual({ ...village.log().at(-1), won: false }, school.steps("volcano").find(({ type }) => type === "gold"));
});

test("what comes back survives JSON.stringify", () => {
  const again = (value) => JSON.parse(JSON.stringify(value));
  const village = shop.createVillage();
  village.make("buy");
  const event = [...village.events()].find(({ kind }) => kind === "behavior");
  assert.deepEqual(again(event), { ...event, key: String(event.key) });
  assert.deepEqual(shop.eventArguments(again(event)), shop.eventArguments(event));
  assert.equal(BigInt(again(village.info()).stateHash), village.info().stateHash);
  for (const info of [shop.info(), thorp.openSave(village.save()).info()]) {
    assert.equal(BigInt(again(info).rulesHash), shop.info().rulesHash);
  }
  const bounds = [shop.requirements("choices", "rob")[0], shop.clause(shop.clauses("choices", "rob")[0])];
  assert.deepEqual(again(bounds).map(({ atLeast, atMost }) => [atLeast, atMost]), [[1, "Infinity"], [1, "Infinity"]]);

  const run = school.createVillage();
  run.startRun("volcano");
  assert.deepEqual(Object.entries(again(run.objects())), [...run.objects()]);
  assert.throws(() => run.choose("none"), (error) => again(error).message === error.message && "code" in again(error));
});

test("dates are text or Date objects, and keep their time", () => {
  const village = shop.createVillage();
  assert.equal(village.generateDay({ date: "0001-02-03" }).date, "0001-02-03");
  assert.equal(village.generateDay({ date: new Date(2026, 7, 13, 7, 30) }).date, "2026-08-13T07:30:00.000");
  village.make("buy");
  assert.deepEqual(village.record("buy"), { count: 1, number: 1, day: 2, date: "2026-08-13T07:30:00.000" });
  assert.deepEqual(village.record("rob"), { count: 0, number: 0, day: 0, date: null });
  for (const date of ["2026-02-30", "0000-00-00", "tomorrow", "", "2026-01-01T24:00", new Date(NaN)]) {
    refused("date", () => village.generateDay({ date }));
  }
});

test("events, reasons, undo and rewinding", () => {
  const village = shop.createVillage({ seed: "a" });
  village.generateDay({ date: "2026-12-01" });
  assert.deepEqual(village.openSlot("till"), ["buy"]);
  assert.deepEqual(village.obstacles("choices", "rob").map(({ kind }) => kind), ["requirement"]);
  assert.deepEqual([village.passedOver(), village.passedOver(11)], [["chat"], []]);
  assert.equal(village.why("chat")[0].other, "sale");
  village.choose("buy");
  const kinds = [];
  for (const event of village.events()) {
    kinds.push(event.kind);
    if (event.kind === "behavior") {
      village.setChapter("after");
    }
  }
  assert.deepEqual(kinds, ["day", "open", "choice", "stat", "behavior", "chapter"]);
  village.undo();
  assert.deepEqual([village.info().chapter, village.slot("till").answered], ["one", true]);
  village.rewind(1);
  assert.deepEqual([village.stat("coins"), village.slot("till").live], [3, true]);
});

test("a village's options", () => {
  const [a, b] = [shop.createVillage(), shop.createVillage({ events: false, journal: false, historyDays: 1 })];
  assert.match(a.info().seed, /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
  assert.notEqual(a.info().seed, b.info().seed);
  assert.equal(shop.createVillage({ seed: "" }).info().seed, "");
  b.generateDay();
  b.generateDay();
  assert.deepEqual([b.takeEvent(), b.replay().result], [null, "noJournal"]);
  refused("noDay", () => b.day(1));
});

test("a save goes through a file, and through a patch with the IDs that it lacks", () => {
  const village = shop.createVillage({ seed: "a" });
  village.generateDay();
  const file = scratchPath("game.save");
  writeSaveFile(village, file);
  const save = openSaveFile(thorp, file);
  assert.deepEqual([save.info().project, save.info().date, save.info().chapter], ["shop", "2026-01-01", "one"]);

  const patched = openPackFile(thorp, bakeShop({ ...SHOP, opportunities: [{ ...SHOP.opportunities[0], id: "new" }] }));
  const later = patched.createVillage();
  assert.ok(later.load(save).some(({ kind, text }) => kind === "dormant" && text === "sale"));
  assert.deepEqual([later.slot("till").opportunity, later.slot("till").live], ["sale", false]);
  refused("otherProject", () => school.createVillage().load(save));
  refused("truncated", () => village.load(village.save().subarray(0, -1)));
  save.close();
  refused("argument", () => village.load(save));
});

test("misuse is an error that names it, never a wrapped number or a cut string", async () => {
  const village = shop.createVillage();
  assert.throws(() => village.make("steal"), { code: "unknownId", message: /"steal"/ });
  refused("notOpen", () => village.choose("buy"));
  for (const below of [2 ** 32 + 5, 1.5, -1, NaN, "5", undefined]) {
    refused("argument", () => village.roll(below));
  }
  refused("argument", () => village.make("buy\0more"));
  refused("argument", () => village.make(5));
  refused("argument", () => shop.links("opportunities", "sale", "constructor"));
  refused("argument", () => thorp.openPack("game.pack"));
  refused("wrongFile", () => thorp.openPack(new Uint8Array(500)));
  const foreign = (await startRuntime()).openSave(village.save());
  refused("argument", () => village.load(foreign));
  assert.equal(village.info().counter, 0);
});

test("closing a pack closes its villages", () => {
  const pack = openPackFile(thorp, shopFile, { trusted: true });
  const village = pack.createVillage();
  pack[Symbol.dispose]();
  refused("argument", () => village.info());
  refused("argument", () => pack.info());
  village.close();
  pack.close();
});

test("a pack opens from inside an archive", () => {
  const bytes = fs.readFileSync(shopFile);
  const archive = scratchPath("archive");
  fs.writeFileSync(archive, Buffer.concat([Buffer.from("abc"), bytes, Buffer.from("def")]));
  const descriptor = fs.openSync(archive);
  assert.equal(openPackDescriptor(thorp, descriptor, { offset: 3, length: bytes.length }).info().project, "shop");
  fs.closeSync(descriptor);
});

test("memory is used again, and may grow in the middle of a call", async (t) => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const own = await loadThorp(fs.readFileSync(WASM));
  const { memory } = (await instantiate.mock.calls[0].result).exports;
  const seed = "long ".repeat(200_000);
  const round = () => {
    const pack = openPackFile(own, shopFile);
    const village = pack.createVillage({ seed });
    Array.from({ length: 50 }, () => village.generateDay());
    village.load(village.save());
    assert.ok(village.info().seed === seed);
    refused("unknownId", () => village.make(seed));
    pack.close();
    return memory.buffer.byteLength;
  };
  const sizes = Array.from({ length: 20 }, round);
  assert.equal(sizes.at(-1), sizes[1]);
});

test("the manual's example runs on the built package", () => {
  const game = writeContent({ "game.mjs": manualExamples()[0], "game.pack": fs.readFileSync(bake(SAMPLE)) });
  fs.cpSync(PACKAGE, path.join(game, "node_modules/thorp"), { recursive: true });
  assert.match(execFileSync(process.execPath, ["game.mjs"], { cwd: game, encoding: "utf8" }), /^2026-03-12 [^]*\nchoice /);
  assert.equal(openSaveFile(thorp, path.join(game, "game.save")).info().seed, "spring");
});

test("the manual's example for browsers runs, given a fetch that reads files", () => {
  const fetchFiles = `import fs from "node:fs";\nglobalThis.fetch = async (file) => new Response(fs.readFileSync(file));\n`;
  const game = writeContent({
    "game.mjs": `${fetchFiles}${manualExamples()[1]}fs.writeFileSync("game.save", bytes);`,
    "game.pack": fs.readFileSync(bake(SAMPLE)),
  });
  fs.cpSync(PACKAGE, path.join(game, "thorp"), { recursive: true });
  execFileSync(process.execPath, ["game.mjs"], { cwd: game });
  assert.equal(openSaveFile(thorp, path.join(game, "game.save")).info().day, 0);
});
