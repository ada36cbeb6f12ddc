// What a closed choice needs, in the tester's words. Only what a tester can mend is told: a stat, a price, a rest, the
// phase, the place or the company. Anything else would give the story away, and here that is null.
import { ENUMS } from "../../bindings/js/abi.js";
/** @import { Game } from "./game.js" */
/** @import { FilterValue, Reason } from "../../bindings/js/thorp.js" */

/** @typedef {Reason & {below: Obstacle[]}} Obstacle A reason, with those that follow from it. */

/** @param {Reason[]} reasons */
function obstacleTree(reasons) {
  /** @type {Obstacle[][]} The list that is being filled at each depth. */
  const lists = [[]];
  for (const reason of reasons) {
    lists[reason.depth + 1] = [];
    lists[reason.depth].push({ ...reason, below: lists[reason.depth + 1] });
  }
  return lists[0];
}

/** @param {{atLeast: number, atMost: number}} bounds */
function boundsText({ atLeast, atMost }) {
  if (Number.isFinite(atLeast) && Number.isFinite(atMost)) {
    return atLeast === atMost ? `= ${atLeast}` : `${atLeast} … ${atMost}`;
  }
  return Number.isFinite(atLeast) ? `≥ ${atLeast}` : `≤ ${atMost}`;
}

/**
 * @param {Game} game
 * @param {{atLeast: number, atMost: number}} bounds
 */
function outsideBoundsText({ reader }, { atLeast, atMost }) {
  const sides = [Number.isFinite(atLeast) ? [`< ${atLeast}`] : [], Number.isFinite(atMost) ? [`> ${atMost}`] : []];
  return atLeast === atMost ? `≠ ${atLeast}` : reader.list(sides.flat(), "or");
}

/**
 * @param {Game} game
 * @param {FilterValue[]} phases
 */
function phaseNeed({ reader }, phases) {
  return reader.words.phaseToBe(reader.list(phases.map(({ id }) => reader.name("phases", id ?? "")), "or"));
}

/**
 * @param {Game} game
 * @param {Obstacle[]} parts
 * @param {"and" | "or"} joint whether all must be mended, or any one
 * @param {boolean} isNested
 * @returns {string | null}
 */
function partsNeed(game, parts, joint, isNested) {
  const needs = parts.map((part) => needOf(game, part, isNested || parts.length > 1));
  const told = needs.filter((need) => need !== null);
  if (told.length === 0 || (joint === "and" && told.length < needs.length)) {
    return null;
  }
  return isNested && told.length > 1 ? `(${game.reader.list(told, joint)})` : game.reader.list(told, joint);
}

/**
 * @param {Game} game
 * @param {Obstacle} obstacle
 * @param {number} number of its clause
 * @param {boolean} isNested
 */
function clauseNeed(game, { kind, other, value, below }, number, isNested) {
  const { pack, reader } = game;
  const { words } = reader;
  const clause = pack.clause(number);
  const mustFail = kind === "clauseHolds";
  const names = (/** @type {string} */ database) => clause.items.map((id) => reader.name(database, id));
  switch (clause.quantity) {
    case "stat":
      return `${reader.statName(clause.stat ?? "", other)} ${mustFail ? outsideBoundsText(game, clause) : boundsText(clause)}`;
    case "any":
      return partsNeed(game, below, mustFail ? "and" : "or", isNested);
    case "all":
    case "condition":
      return partsNeed(game, below, mustFail ? "or" : "and", isNested);
    case "at":
      return (mustFail ? words.placeNotToBe : words.placeToBe)(reader.list(names("destinations"), "or"));
    case "present":
      return (mustFail ? words.toBeAway : words.toBeHere)(reader.list(names("villagers"), mustFail ? "or" : "and"));
    case "filters":
      // The phase is read last, so no other filter fails.
      return !mustFail && value === ENUMS.filter.phase ? phaseNeed(game, pack.clauseFilter(number, "phase")) : null;
    default:
      return null;
  }
}

/**
 * @param {Game} game
 * @param {Obstacle} obstacle
 * @param {boolean} isNested
 * @returns {string | null}
 */
function needOf(game, obstacle, isNested) {
  const { pack } = game;
  const { kind, database, item, index, below } = obstacle;
  switch (kind) {
    case "requirement":
      return below.length > 0
        ? needOf(game, below[0], isNested)
        : clauseNeed(game, obstacle, pack.clauses(database, item)[index], isNested);
    case "clauseFails":
    case "clauseHolds":
      return clauseNeed(game, obstacle, index, isNested);
    case "phase":
      return phaseNeed(game, pack.filter(database, item, "phase"));
    default:
      return null;
  }
}

/**
 * @param {Game} game
 * @param {string} choice
 * @param {number} index of one of its costs
 * @param {string | null} speaker
 */
export function priceText({ pack, reader }, choice, index, speaker) {
  const { stat, amount } = pack.costs(choice)[index];
  return reader.words.costs(amount, reader.statName(stat, pack.stat(stat).perVillager ? speaker : null));
}

/**
 * @param {Game} game
 * @param {Obstacle} obstacle
 */
function obstacleText(game, obstacle) {
  const { words } = game.reader;
  const { kind, item, index, other, value } = obstacle;
  if (kind === "cost") {
    return words.tooDear(priceText(game, item, index, other), value);
  }
  if (kind === "resting") {
    return words.againIn(value + 1 - game.village.info().day);
  }
  const need = needOf(game, obstacle, false);
  return need && `${words.needs} ${need}`;
}

/**
 * @param {Game} game
 * @param {Reason[]} reasons why a choice is closed
 * @returns {string[]} nothing if it stays hidden
 */
export function needsText(game, reasons) {
  const texts = obstacleTree(reasons).map((obstacle) => obstacleText(game, obstacle));
  return texts.every(Boolean) ? texts.map(String) : [];
}
