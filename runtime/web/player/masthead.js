// The top of the page: the tools, and the day under its sky.
import { button, fill, h, icon, part } from "./dom.js";
import { neighbouringBoards } from "./history.js";
import { openSettings } from "./settings.js";
/** @import { Game } from "./game.js" */
/** @import { Board, Day } from "../../bindings/js/thorp.js" */

/** Weathers are the author's own, so the sky is a guess from the ID. @type {[string, RegExp][]} */
const SKIES = [
  ["snow", /snow|blizzard|sleet|hail|frost|neig|givre/i],
  ["rain", /rain|storm|drizzle|shower|thunder|plui|orage|averse/i],
  ["cloud", /cloud|overcast|fog|mist|wind|gale|gr[ae]y|nuag|brum|brouillard|vent/i],
];
/** So are phases and the light. @type {[string, RegExp][]} */
const LIGHTS = [
  ["night", /night|nuit/i],
  ["dusk", /evening|dusk|sunset|twilight|soir|cr[eé]puscule/i],
  ["dawn", /dawn|sunrise|early|aube|aurore/i],
];
/** And a game's own months and the season. @type {[string, RegExp][]} */
const SEASONS = [
  ["winter", /winter|frost|snow|hiver/i],
  ["spring", /spring|thaw|bloom|printemps/i],
  ["summer", /summer|^[eé]t[eé]$/i],
  ["autumn", /autumn|fall|harvest|automne/i],
];

/**
 * @param {[string, RegExp][]} looks
 * @param {string | null | undefined} id
 */
function guessLook(looks, id) {
  return looks.find(([, pattern]) => pattern.test(id ?? ""))?.[0];
}

/**
 * @param {Day} day
 * @param {Board} board
 */
function seasonOf({ date }, { monthId }) {
  return monthId ? guessLook(SEASONS, monthId) : SEASONS[Math.floor(Number(date.slice(5, 7)) / 3) % 4][0];
}

/** @param {Game} game */
function tools(game) {
  const { words } = game.reader;
  const onMenu = game.screen === "menu";
  const canSwitch = game.hasVillage && game.screen !== "scene" && game.pack.items("scenarios").length > 0;
  return [
    canSwitch && button("switch", { label: onMenu ? words.village : words.scenarios, symbol: onMenu ? "home" : "puzzle" },
      () => game.show({ screen: onMenu ? "village" : "menu" })),
    !onMenu && button("undo", { label: words.undo, symbol: "undo", "data-repeats": true }, () => game.undo()),
    game.hasVillage && !game.practice && button("writer",
      { label: words.writer, symbol: "quill", "aria-pressed": game.writerOpen },
      () => game.show({ writerOpen: !game.writerOpen, focus: game.writerOpen ? [] : ["close-writer"] })),
    button("settings", { label: words.settings, symbol: "sliders" }, () => openSettings(game)),
  ];
}

/**
 * Goes on to the next phase, or after the last to the next day.
 * @param {Game} game
 * @param {"next" | "end"} prefix of its key
 * @param {string} look
 */
export function onwardButton(game, prefix, look) {
  const { reader } = game;
  const [phase] = game.laterPhases;
  if (phase) {
    const label = reader.words.nextPhase(reader.name("phases", phase));
    return button(`${prefix}-phase`, { label, symbol: "clock", class: look }, () => game.nextPhase());
  }
  const label = game.village.info().day > 0 ? reader.words.nextDay : reader.words.firstDay;
  return button(`${prefix}-day`, { label, symbol: "sun", class: look, "data-repeats": !game.hasPhases }, () => game.nextDay());
}

/** @param {Game} game */
function calendar(game) {
  const { hasPhases, past, shownBoard, village } = game;
  const { words } = game.reader;
  const { earlier = 0, later = 0 } = shownBoard ? neighbouringBoards(village, shownBoard) : {};
  const arrow = { class: "button round", "data-repeats": true };
  const primary = "button primary";
  const onward = ["next-phase", "next-day"];
  return h("div", { class: "calendar" },
    button("earlier", { label: hasPhases ? words.earlierPhase : words.earlier, symbol: "left", ...arrow, disabled: !earlier },
      () => game.lookAt(earlier, ["earlier", "later"])),
    button("later", { label: hasPhases ? words.laterPhase : words.later, symbol: "right", ...arrow, disabled: !later },
      () => game.lookAt(later, ["later", "earlier"])),
    past
      ? button("today", { label: hasPhases ? words.now : words.today, class: primary },
        () => game.lookAt(village.board().key, onward))
      : onwardButton(game, "next", primary),
    !past && game.laterPhases.length > 0
      && button("next-day", { label: words.nextDay, symbol: "sun", class: "button skip" }, () => game.nextDay()));
}

/**
 * Its name, and a dot for each phase of the day.
 * @param {Game} game
 * @param {string} phase
 */
function phaseFact({ pack, reader, hasPhases }, phase) {
  const phases = hasPhases ? pack.items("phases") : [];
  return h("span", { id: "phase" }, icon("clock"), reader.name("phases", phase),
    h("i", { "aria-hidden": true }, phases.map((id) => h("b", { class: id === phase && "current" }))));
}

/** @param {Game} game */
export function drawMasthead(game) {
  const { reader, village, shownBoard } = game;
  const day = game.screen === "village" && shownBoard > 0 ? village.day(shownBoard) : null;
  const board = day && village.board(shownBoard);
  const sky = guessLook(SKIES, day?.weather) ?? "sun";
  const season = (day && board && seasonOf(day, board)) ?? "summer";
  const title = reader.title || (game.hasVillage ? reader.words.untitled : reader.words.scenarios);
  document.title = title;
  Object.assign(part("masthead").dataset, { sky, season, light: guessLook(LIGHTS, board?.phase) ?? "day" });
  fill("title", title);
  fill("tools", tools(game));
  fill("dateline", game.screen === "village" && [
    h("div", {},
      h("h2", { id: "date" }, day && board ? reader.date(day, board) : reader.words.beforeFirstDay),
      day && h("p", { class: "facts" },
        h("span", { id: "day" }, reader.words.day(day.number)),
        board?.phase && phaseFact(game, board.phase),
        day.weather && h("span", { id: "weather" }, icon(sky), reader.name("weathers", day.weather)),
        day.chapter && h("span", { id: "chapter" }, icon("book"), reader.name("chapters", day.chapter)))),
    calendar(game),
  ]);
}
