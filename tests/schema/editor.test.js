// What Visual Studio Code says and offers with the schema of `thorp schema`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import languageService from "vscode-json-languageservice";

const { TextDocument, getLanguageService } = languageService;

const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const THORP = process.env.THORP ?? inRoot("build/release/thorp");

function editorFor(folder) {
  const schema = JSON.parse(execFileSync(THORP, ["schema", inRoot(folder)], { maxBuffer: 1 << 26 }));
  const service = getLanguageService({});
  service.configure({ schemas: [{ uri: "thorp:schema", fileMatch: ["*.json"], schema }] });
  const open = (text) => TextDocument.create("file:///village.json", "json", 1, text);
  return {
    async messages(text) {
      const document = open(text);
      return (await service.doValidation(document, service.parseJSONDocument(document))).map((found) => found.message);
    },
    // From label to inserted text, with the cursor at "|".
    async offers(text) {
      const document = open(text.replace("|", ""));
      const list = await service.doComplete(document, document.positionAt(text.indexOf("|")),
        service.parseJSONDocument(document));
      return new Map(list.items.map((item) => [item.label, item.insertText]));
    },
  };
}

const editor = editorFor("tests/schema/content");
const inChoice = (fields) => ({ choices: [{ id: "nod", ...fields }] });

test("what is missing is named, once", async () => {
  for (const [village, expected] of [
    [{ villagers: [{ name: "Ada" }] }, /needs "id"/],
    [{ villagers: [{}] }, /needs "id"/],
    [{ villagers: [{ id: "" }] }, /needs "id"/],
    [inChoice({ choices: [{ text: "Yes" }] }), /needs "id"/],
    [{ opportunities: [{ id: "chat", text: "Hello" }] }, /needs a place/],
    [{ opportunities: { chat: { text: "Hello" } } }, /needs a place/],
    [{ opportunities: { id: "chat", text: "Hello" } }, /needs a place/],
    [{ opportunities: [{ id: "chat", spawnpoints: "door" }] }, /needs "text", "lines"/],
    [{ schedules: [{ id: "nap", villager: "ada" }] }, /needs "destination"/],
    [inChoice({ lines: [{ speaker: "ada" }] }), /needs "text"/],
    [inChoice({ effects: [{ stat: "coins" }] }), /needs an amount/],
    [inChoice({ effects: { stat: "coins" } }), /needs an amount/],
    [inChoice({ effects: [{ stat: "coins", add: 1, set: 1 }] }), /either "add" or "set"/],
    [inChoice({ effects: [{ add: 1 }] }), /one of "stat", "chapter"/],
    [inChoice({ requires: [{ stat: "coins" }] }), /needs a bound/],
    [inChoice({ requires: [{ not: { stat: "coins" } }] }), /needs a bound/],
    [inChoice({ requires: [{}] }), /one of "stat", "made"/],
    [inChoice({ requires: [{ weathers: "rain", atLeast: 1 }] }), /only with a quantity/],
    [inChoice({ cooldown: [] }), /Incorrect type/],
  ]) {
    const messages = await editor.messages(JSON.stringify(village));
    assert.equal(messages.length, 1, `${JSON.stringify(village)}: ${messages}`);
    assert.match(messages[0], expected, JSON.stringify(village));
  }
});

const OBJECTS = ['{|}', '{"project": {|}}', '{"opportunities": [{|}]}', '{"schedules": [{|}]}', '{"databases": [{|}]}',
  '{"choices": [{|}]}', '{"choices": [{"id": "a", "effects": [{|}]}]}', '{"choices": [{"id": "a", "requires": [{|}]}]}',
  '{"choices": [{"id": "a", "lines": [{|}]}]}'];

test("every key is completed with the start of its value, and none is offered null", async () => {
  for (const object of OBJECTS) {
    const keys = await editor.offers(object);
    assert.ok(keys.size > 2, object);
    for (const [key, inserted] of keys) {
      assert.ok(inserted.startsWith(`"${key.replace("$", "\\$")}": `), `${object}: ${inserted}`);
      assert.ok(!(await editor.offers(object.replace("|", `"${key}": |`))).has("null"), `${object}: ${key}`);
    }
  }
});

test("the value is of the field's usual type", async () => {
  const keys = await editor.offers('{"opportunities": [{|}]}');
  assert.deepEqual(["id", "choices", "weathers", "cooldown", "weight", "once"].map((key) => keys.get(key)),
    ['"id": "$1"', '"choices": [$1]', '"weathers": [$1]', '"cooldown": ${1:1}', '"weight": ${1:1}', '"once": $1']);
  assert.equal((await editor.offers("{|}")).get("project"), '"project": {$1}');
  assert.deepEqual([...(await editor.offers('{"choices": [{"id": "a", "then": |}]}')).keys()],
    ['"end"', '"defer"', '"stay"', '"top"']);
});

test("what bakes has no message", async () => {
  assert.deepEqual(await editor.messages('{"Villagers": [{"ID": "ada", "name": null, "weathers": ""}, "bo"]}'), []);
  for (const name of ["school", "edges", "time-harbour", "talk-edges"]) {
    const folder = `tests/conformance/${name}/content`;
    const own = editorFor(folder);
    const files = readdirSync(inRoot(folder)).filter((file) => file.endsWith(".json"));
    assert.ok(files.length > 0, folder);
    for (const file of files) {
      assert.deepEqual(await own.messages(readFileSync(inRoot(`${folder}/${file}`), "utf8")), [], `${folder}/${file}`);
    }
  }
});
