// The writer's panel: what choices changed, why someone is or is not here, and the game's own levers.
import { dateBox } from "./datebox.js";
import { button, field, fill, h, select } from "./dom.js";
import { signed } from "./outcomes.js";
import { findingText, reasonOutline } from "./reasons.js";
import { ENGLISH } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Reason, VillageEvent } from "../../bindings/js/thorp.js" */

const SUGGESTIONS = 30;
const ENTRIES_SHOWN = 60;

/**
 * A box for an ID. It suggests as one types, since a database may be far too long for a list.
 * @param {Game} game
 * @param {string} database
 * @param {string} value
 * @param {string} key
 */
function idInput({ pack }, database, value = "", key = `id-${database}`) {
  const list = h("datalist", { id: `list-${key}` });
  const suggest = () => {
    const typed = input.value.toLowerCase();
    const matches = pack.items(database).filter((id) => id.toLowerCase().includes(typed));
    list.replaceChildren(...matches.slice(0, SUGGESTIONS).map((id) => h("option", { value: id })));
  };
  const input = h("input", {
    name: database, "data-key": key, "aria-label": `An ID from ${database}`, placeholder: database,
    value, list: list.id, autocomplete: "off", spellcheck: "false", input: suggest, focus: suggest,
  });
  return [input, list];
}

/**
 * @param {string} label
 * @param {Child[]} controls
 * @param {(read: (name: string) => string) => void} action
 */
function lever(label, controls, action) {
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
 * @param {string} opportunity
 */
function askLink(game, opportunity) {
  return button(`ask:${opportunity}`, { label: opportunity, class: "link", title: "Why?" },
    () => game.show({ asked: opportunity }));
}

/**
 * @param {Game} game
 * @param {string} database
 * @param {() => Reason[]} ask
 */
function reasonRows({ village }, database, ask) {
  if (village.info().day === 0) {
    return h("li", {}, "No day has been generated yet.");
  }
  return reasonOutline(village, database, ask().slice(0, ENTRIES_SHOWN))
    .map(({ text, depth }) => h("li", { "--depth": depth }, text));
}

/** @param {Game} game */
function opportunityExplanation(game) {
  const { pack, village, asked } = game;
  return pack.has("opportunities", asked)
    ? reasonRows(game, "opportunities", () => village.why(asked))
    : h("li", {}, `There is no opportunity “${asked}”.`);
}

/** @param {Game} game */
function villagerExplanation(game) {
  const { pack, reader, village, askedVillager: asked } = game;
  const villager = pack.has("villagers", asked)
    ? asked
    : pack.items("villagers").find((id) => reader.name("villagers", id).toLowerCase() === asked.toLowerCase());
  if (!villager) {
    return h("li", {}, `There is no villager “${asked}”.`);
  }
  const note = game.hasPhases ? "As things stood when the current phase began." : "As things stood when today began.";
  return [reasonRows(game, "villagers", () => village.whyVillager(villager)),
    village.info().day > 0 && h("li", { class: "note" }, note)];
}

/** @param {Game} game */
function whySection(game) {
  const { pack, village } = game;
  const passedOver = village.info().day > 0 ? village.passedOver(pack.rank("filler") + 1) : [];
  return h("section", {}, h("h3", {}, "Why is it here, or not?"),
    lever("Why", [idInput(game, "opportunities", game.asked)], (read) => game.show({ asked: read("opportunities") })),
    game.asked && h("ul", { id: "why" }, opportunityExplanation(game)),
    passedOver.length > 0 && h("p", { class: "links" }, "Story passed over today: ",
      passedOver.slice(0, SUGGESTIONS).map((id) => askLink(game, id))),
    lever("Where", [idInput(game, "villagers", game.askedVillager, "id-where")],
      (read) => game.show({ askedVillager: read("villagers") })),
    game.askedVillager && h("ul", { id: "where" }, villagerExplanation(game)));
}

/**
 * @param {Game} game
 * @param {VillageEvent} event
 */
function changeRow(game, { kind, cause, database, item, villager, choice, effect, rolled, value }) {
  if (kind === "choice") {
    return cause !== "call" && h("li", { class: "made" }, h("b", {}, cause), ` ${item}`, villager && ` with ${villager}`);
  }
  if (kind === "enabled" || kind === "disabled") {
    return h("li", { class: kind }, h("b", {}, kind), ` ${database}/`,
      database === "opportunities" && item ? askLink(game, item) : item);
  }
  if (kind === "stat") {
    const added = choice && game.pack.effects(choice)[effect].kind === "add";
    const stat = villager ? `${item} of ${villager}` : item;
    return h("li", {}, h("b", {}, kind), ` ${stat} ${added ? signed(rolled) : "set"} → ${value}`);
  }
  return ["chapter", "behavior", "scenario"].includes(kind) && h("li", {}, h("b", {}, kind), ` ${item}`);
}

/**
 * @param {Game} game
 * @param {VillageEvent[]} events of one action
 */
function changeEntry(game, events) {
  const board = events.find(({ kind }) => kind === "day" || kind === "phase");
  const action = events.find(({ kind, cause }) => cause === "call" || kind === "open" || kind === "visit");
  const title = board ? [`Day ${board.value}`, board.item].filter(Boolean).join(", ") : action?.item ?? "The game";
  const rows = events.slice(0, ENTRIES_SHOWN).map((event) => changeRow(game, event)).filter(Boolean);
  return h("li", {}, h("h4", {}, title), h("ul", {}, rows.length > 0 ? rows : h("li", {}, "nothing enabled or disabled"),
    events.length > ENTRIES_SHOWN && h("li", {}, `and ${events.length - ENTRIES_SHOWN} more`)));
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
function leversSection(game) {
  const { pack, village, tomorrow } = game;
  const optionsOf = (/** @type {string} */ database) =>
    pack.items(database).map((id) => /** @type {[string, string]} */ ([id, id]));
  const weathers = select("next-weather", [["", "drawn"], ...optionsOf("weathers")], tomorrow.weather ?? "",
    { change: () => (tomorrow.weather = weathers.value || undefined) });
  const phases = game.laterPhases.map((id) => /** @type {[string, string]} */ ([id, id]));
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
    chapter && lever("Set chapter", [select("chapters", optionsOf("chapters"), chapter, { name: "to", "aria-label": "Chapter" })],
      (read) => game.play(() => village.setChapter(read("to")))),
    lever("Make", [idInput(game, "choices")], (read) => game.play(() => village.make(read("choices")))),
    lever("Set", [idInput(game, "stats"), idInput(game, "villagers"),
      h("input", { name: "value", type: "number", required: true, "aria-label": "Value", placeholder: "0" })],
    (read) => game.play(() => village.setStat(read("stats"), Number(read("value")), read("villagers") || null))));
}

/** @param {Game} game */
export function drawWriter(game) {
  const { seed, counter } = game.village.info();
  fill("writer", game.writerOpen && !game.practice && [
    h("header", {}, h("h2", {}, "Writer's panel"),
      button("close-writer", { label: "Close", symbol: "error", class: "button round" },
        () => game.show({ writerOpen: false, focus: ["writer"] }))),
    h("p", { class: "seed" }, `seed ${seed} · counter ${counter}`),
    game.findings.length > 0 && h("section", {}, h("h3", {}, "The last load found"),
      h("ul", { id: "findings" }, game.findings.slice(0, ENTRIES_SHOWN)
        .map((finding) => h("li", {}, findingText(game.village, finding))))),
    whySection(game),
    h("section", {}, h("h3", {}, "What changed"),
      h("ol", { id: "changes" }, game.changes.map((events) => changeEntry(game, events)))),
    leversSection(game),
  ]);
}
