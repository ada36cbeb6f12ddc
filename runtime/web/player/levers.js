// The controls of the writer's panel, and those among them that do what the game would.
import { dateBox } from "./datebox.js";
import { field, h, select } from "./dom.js";
import { Refusal } from "./game.js";
import { ENGLISH } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */

/** @typedef {keyof typeof NOUNS} Askable */
const NOUNS = { opportunities: "opportunity", villagers: "villager", choices: "choice", stats: "stat" };
export const SUGGESTIONS = 30;

/**
 * What the writer may call an item, in lower case.
 * @param {Game} game
 * @param {Askable} database
 * @param {string} id
 */
function namesOf({ pack, reader }, database, id) {
  const items = [pack.item(database, id), pack.item(database, id, reader.locale)];
  return [id, ...items.flatMap(({ name, text }) => (database === "choices" ? [name, text] : name))]
    .map((name) => name.toLowerCase());
}

/**
 * @param {Game} game
 * @param {Askable} database
 * @param {string} typed an ID or a name
 * @returns {string} the ID; throws a Refusal unless there is exactly one
 */
export function lookUp(game, database, typed) {
  const noun = NOUNS[database];
  if (!typed) {
    throw new Refusal(`Which ${noun}? Give its ID or its name.`);
  }
  const found = game.pack.has(database, typed)
    ? [typed]
    : game.pack.items(database).filter((id) => namesOf(game, database, id).includes(typed.toLowerCase()));
  if (found.length !== 1) {
    throw new Refusal(found.length === 0
      ? `There is no ${noun} “${typed}”.`
      : `More than one ${noun} is called “${typed}”. Give its ID, such as “${found[0]}” or “${found[1]}”.`);
  }
  return found[0];
}

/**
 * A box that keeps what was typed through a redraw.
 * @param {Game} game
 * @param {string} key
 * @param {import("./dom.js").Attributes} attributes
 */
function typedInput({ typed }, key, attributes) {
  const input = h("input", { "data-key": key, value: typed[key], ...attributes });
  input.addEventListener("input", () => (typed[key] = input.value));
  return input;
}

/**
 * A box for an ID or a name. It suggests as one types, since a database may be far too long for a list.
 * @param {Game} game
 * @param {Askable} database
 * @param {string} key
 */
export function idInput(game, database, key = `id-${database}`) {
  const list = h("datalist", { id: `list-${key}` });
  const suggest = () => {
    const typed = input.value.toLowerCase();
    const matches = [];
    for (const id of game.pack.items(database)) {
      if (matches.length < SUGGESTIONS && namesOf(game, database, id).some((name) => name.includes(typed))) {
        matches.push(id);
      }
    }
    list.replaceChildren(...matches.map((id) => h("option", { value: id }, game.pack.item(database, id).name)));
  };
  const input = typedInput(game, key, {
    name: database, "aria-label": `The ${NOUNS[database]}'s ID or name`, placeholder: NOUNS[database],
    list: list.id, autocomplete: "off", spellcheck: "false", input: suggest, focus: suggest,
  });
  return [input, list];
}

/**
 * @param {string} label
 * @param {Child[]} controls
 * @param {(read: (name: string) => string) => void} action
 */
export function lever(label, controls, action) {
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const data = new FormData(form);
    action((name) => String(data.get(name) ?? "").trim());
  };
  const form = h("form", { class: "lever", submit }, ...controls,
    h("button", { class: "button", "data-key": `lever:${label}` }, label));
  return form;
}

/**
 * @param {Game} game
 * @param {(name: string) => string} read
 */
function setTypedStat(game, read) {
  const stat = lookUp(game, "stats", read("stats"));
  const { perVillager } = game.pack.stat(stat);
  if (perVillager !== Boolean(read("villagers"))) {
    throw new Refusal(perVillager
      ? `Each villager has their own “${stat}”. Say whose to set.`
      : `“${stat}” is the whole village's. Leave the villager out.`);
  }
  const wanted = Number(read("value"));
  const stored = game.village.setStat(stat, wanted, perVillager ? lookUp(game, "villagers", read("villagers")) : null);
  if (stored !== wanted) {
    game.notice = `“${stat}” goes no ${stored < wanted ? "higher" : "lower"} than ${stored}, so it was set to that.`;
  }
}

/** @param {Game} game */
function usualNextDate({ pack, village }) {
  try {
    return village.nextDate();
  } catch {
    return pack.calendar().firstDate; // the calendar has run out
  }
}

/** @param {Game} game */
export function leversSection(game) {
  const { pack, village, tomorrow } = game;
  const optionsOf = (/** @type {string[]} */ ids) => ids.map((id) => /** @type {[string, string]} */ ([id, id]));
  const weathers = select("next-weather", [["", "drawn"], ...optionsOf(pack.items("weathers"))], tomorrow.weather ?? "",
    { change: () => (tomorrow.weather = weathers.value || undefined) });
  const phases = optionsOf(game.laterPhases);
  const { chapter } = village.info();
  return h("section", {}, h("h3", {}, "Do what the game would"),
    h("div", { class: "lever" },
      dateBox(game, {
        key: "next-date", label: "Next day's date", value: tomorrow.date, usual: usualNextDate(game), words: ENGLISH,
        onChange: (date) => (tomorrow.date = date),
      }),
      field("and weather", weathers)),
    phases.length > 1 && lever("Skip to phase", [select("phases", phases, "", { name: "to", "aria-label": "Phase" })],
      (read) => game.nextPhase(read("to"))),
    chapter && lever("Set chapter",
      [select("chapters", optionsOf(pack.items("chapters")), chapter, { name: "to", "aria-label": "Chapter" })],
      (read) => game.play(() => village.setChapter(read("to")))),
    lever("Make", [idInput(game, "choices")], (read) => game.play(() => village.make(lookUp(game, "choices", read("choices"))))),
    lever("Set", [idInput(game, "stats"), idInput(game, "villagers"), typedInput(game, "value",
      { name: "value", type: "number", min: -1e15, max: 1e15, required: true, "aria-label": "Value", placeholder: "0" })],
    (read) => game.play(() => setTypedStat(game, read))));
}
