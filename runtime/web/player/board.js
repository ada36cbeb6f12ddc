// The left page: the day's destinations, and who stands where.
import { button, fill, h, icon } from "./dom.js";
import { PLACES_AT_ONCE } from "./game.js";
import { portrait } from "./pictures.js";
/** @import { Game } from "./game.js" */
/** @import { Slot } from "../../bindings/js/thorp.js" */

/**
 * Who or what the tester finds at a slot.
 * @param {Game} game
 * @param {Slot} slot
 */
export function hostName({ reader, pack }, { villager, opportunity, spawnpoint }) {
  if (villager) {
    return reader.name("villagers", villager);
  }
  const named = opportunity && pack.has("opportunities", opportunity) && pack.item("opportunities", opportunity).name;
  return named ? reader.name("opportunities", opportunity) : reader.name("spawnpoints", spawnpoint);
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
function slotBadge({ pack, reader }, slot, opportunity) {
  const rank = pack.has("opportunities", opportunity) ? pack.opportunity(opportunity).rank : 0;
  const badge = (/** @type {string} */ kind, /** @type {string} */ symbol, /** @type {string} */ title) =>
    h("span", { class: `badge ${kind}`, role: "img", title, "aria-label": title }, icon(symbol));
  if (slot.answered) {
    return badge("answered", "good", reader.words.answered);
  }
  const kind = rank >= pack.rank("mainStory") ? "main" : "side";
  return rank > pack.rank("filler") && badge(kind, "gold", reader.words.story);
}

/**
 * @param {Game} game
 * @param {Slot} slot
 */
function slotRow(game, slot) {
  const { spawnpoint, opportunity } = slot;
  const where = game.reader.name("spawnpoints", spawnpoint);
  if (!opportunity) {
    return h("li", { class: "slot empty" }, h("span", { class: "portrait" }),
      h("span", { class: "who" }, game.reader.words.nobody, h("small", {}, where)));
  }
  const host = hostName(game, slot);
  return h("li", {}, h("button", {
    type: "button",
    class: slot.live ? "slot" : "slot spent",
    "data-key": `slot:${spawnpoint}`,
    "aria-current": game.visit === spawnpoint,
    click: () => game.visitSlot(spawnpoint),
  },
  portrait(game, slot.villager),
  h("span", { class: "who" }, host, host !== where && h("small", {}, where),
    game.writerOpen && h("code", {}, opportunity)),
  slotBadge(game, slot, opportunity)));
}

/**
 * @param {Game} game
 * @param {string} destination
 * @param {Slot[]} slots
 */
function placeCard(game, destination, slots) {
  const src = game.pictures.of("destinations", destination);
  const text = game.reader.text("destinations", destination);
  return h("article", { class: "place", "--hue": game.pictures.hue("destinations", destination) },
    h("header", {}, src && h("img", { src, alt: "" }), h("h3", {}, game.reader.name("destinations", destination))),
    text && h("p", { class: "blurb" }, text),
    h("ul", {}, slots.map((slot) => slotRow(game, slot))));
}

/** @param {Game} game */
function boardBanner(game) {
  const { reader } = game;
  const { scenario } = game.village.info();
  if (game.pastDay !== null) {
    return h("p", { class: "banner" }, h("span", {}, reader.words.lookingBack),
      button("rewind", { label: reader.words.rewind, symbol: "undo" }, () => game.rewind()));
  }
  return scenario && h("p", { class: "banner" }, h("span", {}, reader.words.waiting(reader.name("scenarios", scenario))),
    button("resume", { label: reader.words.resume, symbol: "puzzle" }, () => game.enterScene()));
}

/**
 * @param {Game} game
 * @param {Slot[]} slots of the day on show
 */
export function drawBoard(game, slots) {
  const { words } = game.reader;
  const destinations = game.shownDay > 0 ? game.village.destinations(game.shownDay) : [];
  const hidden = destinations.length - game.placesShown;
  fill("board",
    boardBanner(game),
    h("div", { class: "places" }, destinations.slice(0, game.placesShown)
      .map((id) => placeCard(game, id, slots.filter(({ destination }) => destination === id)))),
    game.shownDay > 0 && destinations.length === 0 && h("p", { class: "aside" }, words.nowhere),
    hidden > 0 && button("more", { label: words.morePlaces(hidden) },
      () => game.show({ placesShown: game.placesShown + PLACES_AT_ONCE })));
}
