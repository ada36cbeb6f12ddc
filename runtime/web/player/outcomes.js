// Lines of dialogue, and what a choice did or could do, as the tester reads them.
import { h, icon } from "./dom.js";
/** @import { Game } from "./game.js" */
/** @import { Line, Preview, VillageEvent } from "../../bindings/js/thorp.js" */

const HAPPENING_CHIPS = 24;

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/**
 * @param {Game} game
 * @param {Line[]} lines
 */
export function spokenLines({ reader }, lines) {
  return lines.map(({ speaker, text }, i) => (speaker
    ? h("p", { class: "line", dir: "auto" },
      speaker !== lines[i - 1]?.speaker && h("b", { dir: "auto" }, reader.name("villagers", speaker)), text)
    : h("p", { class: "narration", dir: "auto" }, text)));
}

/**
 * @param {Game} game
 * @param {Preview} preview
 * @param {string | null} speaker who needs no naming
 */
export function previewChip({ reader, village }, { stat, villager, min, max }, speaker) {
  const now = village.stat(stat, villager);
  const trend = min >= now && max > now ? "up" : max <= now && min < now ? "down" : "";
  const range = min === max ? signed(min - now) : `${signed(min - now)} … ${signed(max - now)}`;
  return h("span", { class: `chip ${trend}` }, `${reader.statName(stat, villager === speaker ? null : villager)} ${range}`);
}

/**
 * @param {Game} game
 * @param {VillageEvent} event
 * @param {string} behavior
 */
function behaviorText({ pack, reader }, event, behavior) {
  const fields = pack.behaviorFields(behavior);
  const shown = Object.entries(pack.eventArguments(event, reader.locale)).map(([name, value]) => {
    const { database, type } = fields.find((candidate) => candidate.name === name) ?? {};
    const texts = [value].flat().map(String);
    return texts.map((text) => (database ? reader.name(database, text) : type === "text" ? reader.filled(text) : text));
  });
  return [reader.name("behaviors", behavior), ...shown.flat()].join(" · ");
}

/**
 * @param {Game} game
 * @param {VillageEvent} event
 * @param {Set<string>} ownDatabases
 */
function outcomeChip(game, event, ownDatabases) {
  const { reader } = game;
  const { kind, database, item, choice } = event;
  if (!database || !item || !choice) {
    return null;
  }
  if (kind === "stat") {
    const added = game.pack.effects(choice)[event.effect].kind === "add";
    const name = reader.statName(item, event.villager);
    return h("span", { class: `chip ${added && event.rolled ? (event.rolled > 0 ? "up" : "down") : ""}` },
      `${name} ${added ? `${signed(event.rolled)} ` : ""}→ ${event.value}`);
  }
  if (kind === "chapter") {
    return h("p", { class: "chapter" }, h("small", {}, reader.words.newChapter), reader.name(database, item));
  }
  if (kind === "behavior") {
    return h("span", { class: "chip" }, behaviorText(game, event, item));
  }
  return kind === "enabled" && ownDatabases.has(database)
    && h("span", { class: "chip gift" }, icon("gold"), reader.label(database, item));
}

/**
 * @param {Game} game
 * @param {VillageEvent[]} events
 * @param {number} most
 */
function chipRow(game, events, most = Infinity) {
  const ownDatabases = new Set(game.pack.databases().filter(({ builtIn }) => !builtIn).map(({ name }) => name));
  const chips = events.map((event) => outcomeChip(game, event, ownDatabases)).filter(Boolean);
  return chips.length > 0 && h("div", { class: "chips outcomes" }, chips.slice(0, most),
    chips.length > most && h("small", {}, game.reader.words.andMore(chips.length - most)));
}

/**
 * @param {Game} game
 * @param {VillageEvent[]} events of an action that may have made a choice
 */
export function outcomeChips(game, events = game.news) {
  return chipRow(game, events);
}

/**
 * What the automatic choices did, if the board has just come. One that says nothing keeps its stats to itself, or every
 * morning would begin with a ledger.
 * @param {Game} game
 * @param {string[]} told the choices that said something
 */
export function happeningChips(game, told) {
  const events = game.news.filter(({ kind, choice }) => kind !== "stat" || told.includes(choice ?? ""));
  return game.boardIsNew && chipRow(game, events, HAPPENING_CHIPS);
}
