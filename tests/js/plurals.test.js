// Holds the runtime's plural rules against Intl.PluralRules, for every language that it knows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

const TABLE_CLDR = 48;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Each language by its current code, and the few older ones that systems still give. */
function languages() {
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const triples = pairs.flatMap((pair) => LETTERS.map((third) => pair + third));
  const current = triples.filter((code) => Intl.getCanonicalLocales(code)[0] === code);
  return [...pairs, ...current].filter((code) => Intl.PluralRules.supportedLocalesOf(code).length > 0);
}

function numbers() {
  const small = Array.from({ length: 230 }, (_, index) => index);
  const round = [1e3, 1e4, 1e5, 1e6, 1e9].flatMap((unit) => [1, 2, 4, 11, 21, 60].map((count) => count * unit));
  return [...small, ...round.flatMap((number) => [number, number + 1, number + 2, number + 13]), -1, -2, -21];
}

const isOlder = Number.parseInt(process.versions.cldr) < TABLE_CLDR;

test("every language has CLDR's categories", { skip: isOlder && `this Node's CLDR is before ${TABLE_CLDR}` }, () => {
  const locales = [...languages(), "pt-PT", "pt-BR", "sr-Latn", "zh-TW"];
  const asked = numbers();
  const options = { input: `${locales.join("\n")}\n`, encoding: "utf8" };
  const lines = execFileSync(process.env.CATEGORIES, asked.map(String), options).split("\n");
  assert.ok(locales.length > 200);
  locales.forEach((locale, index) => {
    const rules = new Intl.PluralRules(locale);
    const ours = lines[index].split(" ");
    assert.deepEqual(asked.filter((number, at) => ours[at] !== rules.select(number)), [], locale);
  });
});
