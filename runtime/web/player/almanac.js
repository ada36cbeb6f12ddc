// The right page between visits: the chapter, the stats, and what the game's own databases hold by now.
import { button, h } from "./dom.js";
import { onwardButton } from "./masthead.js";
/** @import { Game } from "./game.js" */
/** @import { Village } from "../../bindings/js/thorp.js" */

const ROWS_SHOWN = 16;
const ITEMS_READ = 500;
const WIDEST_METER = 10_000;

/**
 * @param {Village} village
 * @param {string} stat
 * @param {string | null} villager
 * @param {string} label
 */
export function meter(village, stat, villager, label) {
  const { min, max } = village.pack.stat(stat);
  const value = village.stat(stat, villager);
  return h("div", { class: "meter", "data-stat": stat }, h("span", {}, label), h("b", {}, value),
    max > min && max - min <= WIDEST_METER && h("i", { "--share": (value - min) / (max - min) }));
}

/** @param {Game} game */
export function villagerStats({ pack }) {
  return pack.items("stats").filter((stat) => pack.stat(stat).perVillager);
}

/**
 * Until the tester unfolds it, a section reads only so many of a database's items, and shows only so many of those.
 * @param {Game} game
 * @param {{key: string, title: string, look: string, items: string[], holds?: (item: string) => boolean}} what
 * @param {(item: string) => HTMLElement} draw
 */
function section(game, { key, title, look, items, holds = () => true }, draw) {
  const isUnfolded = game.unfolded.has(key);
  const held = (isUnfolded ? items : items.slice(0, ITEMS_READ)).filter(holds);
  const hasMore = !isUnfolded && (held.length > ROWS_SHOWN || items.length > ITEMS_READ);
  return (held.length > 0 || hasMore) && h("section", {}, title && h("h3", {}, title),
    h("div", { class: look }, (isUnfolded ? held : held.slice(0, ROWS_SHOWN)).map(draw)),
    hasMore && button(`unfold:${key}`, { label: game.reader.words.showAll, class: "button small" },
      () => game.show({ unfolded: game.unfolded.add(key) })));
}

/**
 * @param {Game} game
 * @param {Village} village
 * @param {string} stat of which only the values that have moved are news
 */
function villagerSection(game, village, stat) {
  const { pack, reader } = game;
  const { start } = pack.stat(stat);
  const holds = (/** @type {string} */ villager) => village.stat(stat, villager) !== start;
  const title = reader.name("stats", stat);
  return section(game, { key: `stats/${stat}`, title, look: "meters", items: pack.items("villagers"), holds },
    (villager) => meter(village, stat, villager, reader.name("villagers", villager)));
}

/**
 * @param {Game} game
 * @param {Village} village
 * @param {string} database of which the available items are shown, if choices have a say in them
 */
function ownSection(game, village, database) {
  const { pack, reader } = game;
  const holds = (/** @type {string} */ item) => {
    const { enableCondition, disableCondition } = pack.rules(database, item);
    return village.status(database, item).available && (enableCondition !== "none" || disableCondition !== "none");
  };
  const title = pack.title(database, reader.locale);
  return section(game, { key: database, title, look: "chips", items: pack.items(database), holds }, (item) => {
    const src = game.pictures.of(database, item);
    return h("span", { class: "chip gift", title: reader.text(database, item) },
      src && h("img", { src, alt: "" }), reader.label(database, item));
  });
}

/**
 * @param {Game} game
 * @param {Village} village
 */
function sections(game, village) {
  const { pack, reader } = game;
  const perVillager = villagerStats(game);
  const shared = pack.items("stats").filter((id) => !perVillager.includes(id));
  return [
    section(game, { key: "stats", title: "", look: "meters", items: shared },
      (stat) => meter(village, stat, null, reader.name("stats", stat))),
    ...perVillager.map((stat) => villagerSection(game, village, stat)),
    ...pack.databases().filter(({ builtIn, switchable }) => !builtIn && switchable)
      .map(({ name }) => ownSection(game, village, name)),
  ];
}

/**
 * @param {Game} game
 * @param {boolean} someoneWaits
 */
export function almanacPage(game, someoneWaits) {
  const { reader, shownVillage, shownBoard } = game;
  const { words } = reader;
  const { chapter } = shownVillage?.info() ?? game.village.day(shownBoard);
  const story = chapter && reader.text("chapters", chapter);
  const allVisited = game.laterPhases.length > 0 ? words.allVisitedInPhase : words.allVisited;
  return [
    h("h2", { class: "heading" }, chapter ? reader.name("chapters", chapter) : words.almanac),
    story && h("p", { class: "story", dir: "auto" }, story),
    ...(shownVillage ? sections(game, shownVillage) : []),
    shownBoard > 0 && game.past === null && h("footer", {},
      h("p", { class: "aside" }, someoneWaits ? words.invitation : allVisited),
      onwardButton(game, "end", "button")),
  ];
}
