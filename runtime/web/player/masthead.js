// The top of the page: the tools, and the day under its sky.
import { button, fill, h, icon, part } from "./dom.js";
import { openSettings } from "./settings.js";
/** @import { Game } from "./game.js" */

/** Weathers are the author's own, so the sky is a guess from the ID. @type {[string, RegExp][]} */
const SKIES = [
  ["snow", /snow|blizzard|sleet|hail|frost|neig|givre/i],
  ["rain", /rain|storm|drizzle|shower|thunder|plui|orage|averse/i],
  ["cloud", /cloud|overcast|fog|mist|wind|gale|gr[ae]y|nuag|brum|brouillard|vent/i],
];
const SEASONS = ["winter", "spring", "summer", "autumn"];

/** @param {Game} game */
function tools(game) {
  const { words } = game.reader;
  const onMenu = game.screen === "menu";
  const canSwitch = game.hasVillage && game.screen !== "scene" && game.pack.items("scenarios").length > 0;
  return [
    canSwitch && button("switch", { label: onMenu ? words.village : words.scenarios, symbol: onMenu ? "home" : "puzzle" },
      () => game.show({ screen: onMenu ? "village" : "menu" })),
    !onMenu && button("undo", { label: words.undo, symbol: "undo" }, () => game.undo()),
    game.hasVillage && !game.practice && button("writer",
      { label: words.writer, symbol: "quill", "aria-pressed": game.writerOpen },
      () => game.show({ writerOpen: !game.writerOpen })),
    button("settings", { label: words.settings, symbol: "sliders" }, () => openSettings(game)),
  ];
}

/** @param {Game} game */
function calendar(game) {
  const { words } = game.reader;
  const { day: today, firstDay } = game.village.info();
  const day = game.shownDay;
  const round = "button round";
  return h("div", { class: "calendar" },
    button("earlier", { label: words.earlier, symbol: "left", class: round, disabled: day <= firstDay },
      () => game.lookAt(day - 1)),
    button("later", { label: words.later, symbol: "right", class: round, disabled: day >= today },
      () => game.lookAt(day + 1)),
    game.pastDay === null
      ? button("next-day", { label: today ? words.nextDay : words.firstDay, symbol: "sun", class: "button primary" },
        () => game.nextDay())
      : button("today", { label: words.today, class: "button primary" }, () => game.lookAt(today)));
}

/** @param {Game} game */
export function drawMasthead(game) {
  const { reader } = game;
  const day = game.screen === "village" && game.shownDay > 0 ? game.village.day(game.shownDay) : null;
  const sky = SKIES.find(([, pattern]) => pattern.test(day?.weather ?? ""))?.[0] ?? "sun";
  const season = day ? SEASONS[Math.floor(Number(day.date.slice(5, 7)) / 3) % 4] : "summer";
  const title = reader.title || (game.hasVillage ? reader.words.untitled : reader.words.scenarios);
  document.title = title;
  Object.assign(part("masthead").dataset, { sky, season });
  fill("title", title);
  fill("tools", tools(game));
  fill("dateline", game.screen === "village" && [
    h("div", {},
      h("h2", { id: "date" }, day ? reader.date(day.date) : reader.words.beforeFirstDay),
      day && h("p", { class: "facts" },
        h("span", { id: "day" }, reader.words.day(day.number)),
        day.weather && h("span", { id: "weather" }, icon(sky), reader.name("weathers", day.weather)),
        day.chapter && h("span", { id: "chapter" }, icon("book"), reader.name("chapters", day.chapter)))),
    calendar(game),
  ]);
}
