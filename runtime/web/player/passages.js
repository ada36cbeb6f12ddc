// What was said, and where: the runtime's transcript, sorted into conversations.
/** @import { Game } from "./game.js" */
/** @import { Cause, Pack, Slot, VillageEvent } from "../../bindings/js/thorp.js" */

/**
 * @typedef {object} Passage An opening or a choice, with those of its lines that were said.
 * @property {"open" | "visit" | Cause} kind
 * @property {string} database
 * @property {string} item
 * @property {string | null} villager the speaker
 * @property {string | null} place the conversation that it belongs to, if any
 * @property {number} [number] its position in the transcript, if it is from there
 * @property {number[]} said the positions of the lines
 */

/** A conversation's place is also the key of the button that leads there. */
export const slotPlace = (/** @type {string} */ spawnpoint) => `slot:${spawnpoint}`;
export const visitPlace = (/** @type {string} */ villager) => `visit:${villager}`;

/**
 * @param {VillageEvent} event
 * @param {Passage | undefined} previous
 */
function placeOf({ cause, spawnpoint, villager }, previous) {
  if (spawnpoint) {
    return slotPlace(spawnpoint);
  }
  if (!villager || cause === "automatic") {
    return null;
  }
  return cause === "outcome" ? previous?.place ?? null : visitPlace(villager);
}

/** @param {VillageEvent[]} events */
export function passagesOf(events) {
  /** @type {Passage[]} */
  const passages = [];
  for (const event of events) {
    const { database, item, villager } = event;
    const kind = event.kind === "open" || event.kind === "visit" ? event.kind : event.cause;
    if (kind && database && item) {
      const place = placeOf(event, passages.at(-1));
      passages.push({ kind, database, item, villager, place, number: passages.length, said: [] });
    } else if (event.kind === "line" && passages.at(-1)?.item === item) {
      passages.at(-1)?.said.push(event.value);
    }
  }
  return passages;
}

/** @param {Game} game */
function passagesOnShow(game) {
  return game.hasTranscript && game.shownVillage ? passagesOf(game.shownVillage.transcript()) : [];
}

/**
 * @param {Game} game
 * @param {string} place
 */
export function passagesAt(game, place) {
  return passagesOnShow(game).filter((passage) => passage.place === place);
}

/**
 * The automatic choices, and their outcomes, which come before anything that the tester does on a board.
 * @param {Game} game
 */
export function automaticPassages(game) {
  const passages = passagesOnShow(game);
  const end = passages.findIndex(({ kind }) => kind !== "automatic" && kind !== "outcome");
  return end < 0 ? passages : passages.slice(0, end);
}

/**
 * Without a transcript, only the lines that require nothing are known to have been said.
 * @param {Pack} pack
 * @param {Slot} slot
 * @param {Pick<Passage, "kind" | "database" | "item">} what
 * @returns {Passage}
 */
function surePassage(pack, { villager, spawnpoint }, { kind, database, item }) {
  const lines = pack.has(database, item) ? pack.lines(database, item) : [];
  const said = [...lines.keys()].filter((index) => pack.lineClause(database, item, index) === null);
  return { kind, database, item, villager, place: slotPlace(spawnpoint), said };
}

/**
 * @param {Pack} pack
 * @param {string} opportunity
 * @param {string[]} made the choices of its slot
 * @param {number} index
 * @returns {Cause}
 */
function likelyCause(pack, opportunity, made, index) {
  const lists = (/** @type {string} */ database, /** @type {string} */ owner, /** @type {"topics" | "outcomes"} */ link) =>
    pack.has(database, owner) && pack.links(database, owner, link).includes(made[index]);
  if (index === 0) {
    return lists("opportunities", opportunity, "topics") ? "topic" : "call";
  }
  return lists("choices", made[index - 1], "outcomes") ? "outcome" : "call";
}

/**
 * A game or its save may have no transcript, so the slot's own choices make up for what it lacks.
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
export function slotPassages(game, slot, opportunity) {
  const { pack } = game;
  const kept = passagesAt(game, slotPlace(slot.spawnpoint));
  const made = game.village.madeAt(slot.spawnpoint, game.shownBoard);
  const lacking = made.slice(0, Math.max(made.length - kept.filter(({ kind }) => kind !== "open").length, 0));
  if (lacking.length === 0 && kept[0]?.kind === "open") {
    return kept;
  }
  return [
    surePassage(pack, slot, { kind: "open", database: "opportunities", item: opportunity }),
    ...lacking.map((item, i) =>
      surePassage(pack, slot, { kind: likelyCause(pack, opportunity, made, i), database: "choices", item })),
    ...kept,
  ];
}
