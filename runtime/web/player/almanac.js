// The right page between visits: the chapter, the stats, and what the game's own databases hold by now.
import { button, h } from "./dom.js";
/** @import { Game } from "./game.js" */
/** @import { Slot } from "../../bindings/js/thorp.js" */

const ROWS_SHOWN = 16;
const ITEMS_READ = 500;
const WIDEST_METER = 10_000;

/**
 * @param {Game} game
 * @param {string} stat
 * @param {string | null} villager
 * @param {string} label
 */
export function meter({ pack, village }, stat, villager, label) {
  const { min, max } = pack.stat(stat);
  const value = village.stat(stat, villager);
  return h("div", { class: "meter", "data-stat": stat }, h("span", {}, label), h("b", {}, value),
    max > min && max - min <= WIDEST_METER && h("i", { "--share": (value - min) / (max - min) }));
}

/** @param {Game} game */
export function villagerStats({ pack }) {
  return pack.items("stats").filter((stat) => pack.stat(stat).perVillager);
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} look
 * @param {string[]} items
 * @param {(item: string) => HTMLElement} draw
 */
function shelf({ reader }, title, look, items, draw) {
  return items.length > 0 && h("section", {}, title && h("h3", {}, title),
    h("div", { class: look }, items.slice(0, ROWS_SHOWN).map(draw)),
    items.length > ROWS_SHOWN && h("small", {}, reader.words.andMore(items.length - ROWS_SHOWN)));
}

/**
 * @param {Game} game
 * @param {string} stat of which only the values that have moved are news
 */
function villagerShelf(game, stat) {
  const { pack, reader, village } = game;
  const { start } = pack.stat(stat);
  const moved = pack.items("villagers").slice(0, ITEMS_READ).filter((villager) => village.stat(stat, villager) !== start);
  return shelf(game, reader.name("stats", stat), "meters", moved,
    (villager) => meter(game, stat, villager, reader.name("villagers", villager)));
}

/**
 * @param {Game} game
 * @param {string} database of which the available items are shown, if choices have a say in them
 */
function ownShelf(game, database) {
  const { pack, reader, village } = game;
  const gained = pack.items(database).slice(0, ITEMS_READ).filter((item) => {
    const { enableCondition, disableCondition } = pack.rules(database, item);
    return village.status(database, item).available && (enableCondition !== "none" || disableCondition !== "none");
  });
  return shelf(game, database, "chips", gained, (item) => {
    const src = game.pictures.of(database, item);
    return h("span", { class: "chip gift", title: reader.text(database, item) },
      src && h("img", { src, alt: "" }), reader.label(database, item));
  });
}

/**
 * @param {Game} game
 * @param {Slot[]} slots of the day on show
 */
export function almanacPage(game, slots) {
  const { pack, reader } = game;
  const { chapter, day } = game.village.info();
  const perVillager = villagerStats(game);
  const story = chapter && reader.text("chapters", chapter);
  return [
    h("h2", { class: "heading" }, chapter ? reader.name("chapters", chapter) : reader.words.almanac),
    story && h("p", { class: "story", dir: "auto" }, story),
    shelf(game, "", "meters", pack.items("stats").filter((stat) => !perVillager.includes(stat)),
      (stat) => meter(game, stat, null, reader.name("stats", stat))),
    ...perVillager.slice(0, ROWS_SHOWN).map((stat) => villagerShelf(game, stat)),
    ...pack.databases().filter(({ builtIn, switchable }) => !builtIn && switchable).map(({ name }) => ownShelf(game, name)),
    day > 0 && game.pastDay === null && h("footer", {},
      h("p", { class: "aside" }, slots.some(({ live }) => live) ? reader.words.invitation : reader.words.allVisited),
      button("end-day", { label: reader.words.nextDay, symbol: "sun" }, () => game.nextDay())),
  ];
}
