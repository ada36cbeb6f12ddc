// A small game whose texts have IDs, fields, placeholders and a translation.
const EGGS = "{eggs, plural, one {# egg} other {# eggs}} for {gender, select, f {her} other {them}}.";
const HENS = "{eggs, plural, one {# hen} other {# hens}}, {coins} coins, trust {trust}.";

const entry = (context, source, text) => `msgctxt "${context}"\nmsgid "${source}"\nmsgstr "${text}"\n`;

export const MARKET = {
  "market.json": {
    project: { id: "market", name: "The Market", locale: "en", thorp: "1.1" },
    databases: [{ id: "lines", fields: { mood: "string?" } }, { id: "keepsakes" }],
    placeholders: [{ id: "player" }, { id: "eggs", type: "int" }, { id: "gender", values: ["f", "m"] }],
    stats: [{ id: "coins", start: 9 }, { id: "trust", perVillager: true, start: 2 }],
    keepsakes: [{ id: "shell", isEnabledBy: ["buy"] }],
    villagers: ["maren"],
    destinations: [{ id: "square", spawnpoints: ["stall"] }],
    opportunities: [{ id: "sale", villager: "maren", spawnpoints: ["stall"], choices: [{ id: "buy" }],
      lines: [{ id: "maren_1", text: EGGS, mood: "glad" }, { id: "maren_2", text: HENS }] }],
  },
  "coop/objects.json": { objects: { door: { states: ["shut", "open"] } } },
  "coop/matrix.json": { steps: { "door/shut+self": { postconditions: ["door/open"], messageType: "gold", message: "Out!" } } },
  "locales/fr.po": [
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: fr\\n"\n',
    entry("project/name", "The Market", "Le Marché"),
    entry("databases/keepsakes/name", "keepsakes", "Souvenirs"),
    entry("scenarios/coop/states.door/shut", "shut", "fermée"),
    entry("lines/maren_1/text", EGGS,
      "{eggs, plural, one {# œuf} many {# d’œufs} other {# œufs}} pour {gender, select, f {elle} other {eux}}."),
  ].join("\n"),
};
