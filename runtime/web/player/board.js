// The left page: the board's destinations, and who stands where.
import { happenings } from "./dialogue.js";
import { button, fill, h, icon } from "./dom.js";
import { PLACES_AT_ONCE } from "./game.js";
import { slotPlace, visitPlace } from "./passages.js";
import { portraits } from "./pictures.js";
/** @import { Game } from "./game.js" */
/** @import { Presence, Slot } from "../../bindings/js/thorp.js" */

/** @param {Game} game */
export function presentOnShow({ pack, village, shownBoard }) {
  return shownBoard ? village.present(shownBoard).filter(({ villager }) => pack.has("villagers", villager)) : [];
}

/**
 * A slot's own villager, and then its cast.
 * @param {Game} game
 * @param {Slot} slot
 */
export function slotVillagers(game, { villager, spawnpoint }) {
  return villager ? [villager, ...game.village.cast(spawnpoint, game.shownBoard)] : [];
}

/**
 * Whether the content has lost a part of the slot since its board was made.
 * @param {Game} game
 * @param {Slot} slot
 */
export function isGone(game, slot) {
  const { pack } = game;
  return !pack.has("spawnpoints", slot.spawnpoint) || (slot.opportunity !== null && !pack.has("opportunities", slot.opportunity))
    || slotVillagers(game, slot).some((villager) => !pack.has("villagers", villager));
}

/**
 * Who or what the tester finds at a slot.
 * @param {Game} game
 * @param {Slot} slot
 */
export function hostName(game, slot) {
  const { reader, pack } = game;
  const { villager, opportunity, spawnpoint } = slot;
  if (villager) {
    return reader.list(slotVillagers(game, slot).map((id) => reader.name("villagers", id)), "and");
  }
  const named = opportunity && pack.item("opportunities", opportunity).name;
  return named ? reader.name("opportunities", opportunity) : reader.name("spawnpoints", spawnpoint);
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
function slotBadge({ pack, reader }, slot, opportunity) {
  const rank = pack.opportunity(opportunity).rank;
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
 * @param {string} [where]
 */
function emptyRow(game, where) {
  return h("li", { class: "slot empty" }, h("span", { class: "portrait" }),
    h("span", { class: "who" }, game.reader.words.nobody, where && h("small", {}, where)));
}

/**
 * A villager in a slot can be visited too. That is offered unless it could only be a silent twin of their own slot.
 * @param {Game} game
 * @param {Presence} presence
 */
function asideButton(game, presence) {
  const { pack, reader } = game;
  const { villager, cast, live } = presence;
  const has = (/** @type {"choices" | "topics"} */ link) => pack.links("villagers", villager, link).length > 0;
  return (cast || has("choices") || has("topics")) && button(visitPlace(villager), {
    label: live ? reader.words.talkTo(reader.name("villagers", villager)) : reader.name("villagers", villager),
    symbol: "talk",
    class: live ? "button small" : "button small spent",
    "aria-current": game.place === visitPlace(villager),
  }, () => game.visitVillager(presence));
}

/**
 * @param {Game} game
 * @param {string} place
 * @param {boolean} live
 * @param {() => void} click
 */
function rowAttributes(game, place, live, click) {
  return { type: "button", class: live ? "slot" : "slot spent", "data-key": place, "aria-current": game.place === place, click };
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {Presence[]} present at its destination
 */
function slotRow(game, slot, present) {
  const { spawnpoint, opportunity } = slot;
  const where = game.reader.name("spawnpoints", spawnpoint);
  if (isGone(game, slot)) {
    return opportunity && emptyRow(game, game.reader.words.gone);
  }
  if (!opportunity) {
    return !present.some(({ schedule }) => schedule) && emptyRow(game, where);
  }
  const host = hostName(game, slot);
  const asides = present.filter((presence) => presence.spawnpoint === spawnpoint)
    .sort((one, other) => Number(one.cast) - Number(other.cast))
    .map((presence) => asideButton(game, presence)).filter(Boolean);
  return h("li", {},
    h("button", rowAttributes(game, slotPlace(spawnpoint), slot.live, () => game.visitSlot(slot)),
      portraits(game, slotVillagers(game, slot)),
      h("span", { class: "who" }, host, host !== where && h("small", {}, where),
        game.writerOpen && h("code", {}, opportunity)),
      slotBadge(game, slot, opportunity)),
    asides.length > 0 && h("div", { class: "asides" }, asides));
}

/**
 * @param {Game} game
 * @param {Presence} presence
 * @param {string} schedule whose name, if it has one, says what they are about
 */
function scheduledRow(game, presence, schedule) {
  const { reader } = game;
  const { villager, live } = presence;
  const doing = reader.name("schedules", schedule);
  return h("li", {}, h("button", rowAttributes(game, visitPlace(villager), live, () => game.visitVillager(presence)),
    portraits(game, [villager]),
    h("span", { class: "who" }, reader.name("villagers", villager), doing !== schedule && h("small", {}, doing),
      game.writerOpen && h("code", {}, schedule)),
    live && h("span", { class: "badge chat" }, icon("talk"))));
}

/**
 * @param {Game} game
 * @param {string} destination
 * @param {Slot[]} slots
 * @param {Presence[]} present
 */
function placeCard(game, destination, slots, present) {
  const src = game.pictures.of("destinations", destination);
  const text = game.reader.text("destinations", destination);
  return h("article", { class: "place", "--hue": game.pictures.hue("destinations", destination) },
    h("header", {}, src && h("img", { src, alt: "" }), h("h3", {}, game.reader.name("destinations", destination))),
    text && h("p", { class: "blurb" }, text),
    h("ul", {}, slots.map((slot) => slotRow(game, slot, present)),
      present.map((presence) => presence.schedule && scheduledRow(game, presence, presence.schedule)),
      game.hasSchedules && slots.length + present.length === 0 && emptyRow(game)));
}

/** @param {Game} game */
function boardBanner(game) {
  const { reader, hasPhases } = game;
  const { words } = reader;
  const { scenario, won } = game.village.info();
  if (game.past) {
    return h("p", { class: "banner" }, h("span", {}, hasPhases ? words.lookingBackAtPhase : words.lookingBack),
      button("rewind", { label: hasPhases ? words.rewindPhases : words.rewind, symbol: "undo" }, () => game.rewind()));
  }
  return scenario && h("p", { class: "banner" },
    h("span", {}, (won ? words.runWon : words.waiting)(reader.name("scenarios", scenario))),
    button("resume", { label: words.resume, symbol: "puzzle" }, () => game.enterScene()),
    button("give-up", { label: won ? words.close : words.giveUp }, () => game.giveUpRun()));
}

/**
 * The switch between the two pages, for screens that have room for one.
 * @param {Game} game
 */
export function drawSides(game) {
  const { words } = game.reader;
  const turnTo = (/** @type {Game["side"]} */ side) => {
    game.side = side;
    if (side === "almanac" && game.place) {
      game.endVisit();
    } else {
      game.show();
    }
  };
  const tab = (/** @type {Game["side"]} */ side, /** @type {string} */ label) =>
    button(`side:${side}`, { label, "aria-pressed": game.side === side }, () => turnTo(side));
  fill("sides", tab("board", words.places), tab("almanac", words.almanac));
}

/**
 * @param {Game} game
 * @param {Slot[]} slots of the board on show
 * @param {Presence[]} present on it
 */
export function drawBoard(game, slots, present) {
  const { words } = game.reader;
  const destinations = (game.shownBoard ? game.village.destinations(game.shownBoard) : [])
    .filter((id) => game.pack.has("destinations", id));
  const hidden = destinations.length - game.placesShown;
  const cardOf = (/** @type {string} */ id) => placeCard(game, id,
    slots.filter(({ destination }) => destination === id), present.filter(({ destination }) => destination === id));
  fill("board",
    boardBanner(game),
    happenings(game),
    h("div", { class: "places" }, destinations.slice(0, game.placesShown).map(cardOf)),
    game.shownBoard > 0 && destinations.length === 0
      && h("p", { class: "aside" }, game.hasPhases ? words.nowhereInPhase : words.nowhere),
    hidden > 0 && button("more", { label: words.morePlaces(hidden) },
      () => game.show({ placesShown: game.placesShown + PLACES_AT_ONCE })));
}
