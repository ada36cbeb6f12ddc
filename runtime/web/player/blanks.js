// What fills the blanks of runtime/wording/sentences.def, which explains each. Null is nothing to say.
import { ENUMS } from "../../bindings/js/abi.js";
/** @import { Clause, Filter, FilterValue, Finding, Reason, Village } from "../../bindings/js/thorp.js" */
/** @import { BlankName } from "./sentences.js" */

/**
 * What a sentence is about: a reason or a finding, the database of what was asked about, and any clause that decided.
 * @typedef {Partial<Omit<Reason & Omit<Finding, keyof Reason>, "kind" | "database" | "item">>} Members
 * @typedef {{village: Village, kind: string, database: string, item: string, asked?: string}} Subject
 * @typedef {Subject & Members & {clause?: Clause, clauseNumber?: number}} Topic
 */

const MAX_JOINED = 8;
const WEEKDAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTH_NAME = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
/** @type {Record<Filter, string>} */
const FILTER_NOUNS = {
  chapter: "the chapter ", weather: "the weather ", weekday: "the weekday ", month: "the month ",
  monthDay: "", phase: "the phase ",
};

const quoted = (/** @type {string | null | undefined} */ id) => (typeof id === "string" ? `"${id}"` : null);
const finite = (/** @type {number | undefined} */ bound) => (Number.isFinite(bound) ? bound : null);
const somethingIf = (/** @type {boolean} */ holds) => (holds ? "" : null);

/**
 * @param {unknown[]} words
 * @param {"and" | "or"} joint
 */
function joinWords(words, joint) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joint} ${words.at(-1)}` : words.join("") || null;
}

/**
 * A long list is cut, with a count.
 * @param {(string | null)[]} ids
 * @param {"and" | "or"} joint
 */
function joinIds(ids, joint) {
  const extra = ids.length - MAX_JOINED;
  return joinWords(extra > 1 ? [...ids.slice(0, MAX_JOINED).map(quoted), `${extra} more`] : ids.map(quoted), joint);
}

/** @param {Topic} topic */
function enablingOf({ village, database, item }) {
  const enablers = village.pack.links(database, item, "enabledBy");
  const unmade = enablers.filter((choice) => village.record(choice).count === 0);
  const needsAll = village.pack.rules(database, item).enableCondition === "all";
  return { enablers, unmade, needsAll, someMade: unmade.length < enablers.length };
}

/**
 * @param {string} filter
 * @param {number} position from 0
 */
function calendarWord(filter, position) {
  if (filter === "weekday") {
    return WEEKDAY_NAMES[position];
  }
  if (filter === "month") {
    return MONTH_NAME.format(Date.UTC(2000, position));
  }
  const day = position + 1;
  const isRegular = day % 10 > 3 || Math.floor(day / 10) === 1;
  return `the ${day}${["th", "st", "nd", "rd"][isRegular ? 0 : day % 10]}`;
}

/**
 * @param {string} filter
 * @param {FilterValue[]} values
 */
function joinValues(filter, values) {
  return values[0]?.id
    ? joinIds(values.map(({ id }) => id), "or")
    : joinWords(values.map(({ position }) => calendarWord(filter, position)), "or");
}

/** @param {Topic} topic */
function decidingFilters({ village, kind, value, clauseNumber = 0 }) {
  const filters = /** @type {Filter[]} */ (Object.keys(FILTER_NOUNS));
  return filters.filter((filter) => kind === "clauseHolds" || value === ENUMS.filter[filter]).flatMap((filter) => {
    const values = village.pack.clauseFilter(clauseNumber, filter);
    return values.length > 0 ? [FILTER_NOUNS[filter] + joinValues(filter, values)] : [];
  });
}

/**
 * @param {Clause["quantity"]} quantity
 * @param {"and" | "or"} joint
 */
function namedBy(quantity, joint) {
  return (/** @type {Topic} */ { clause }) => (clause?.quantity === quantity ? joinIds(clause.items, joint) : null);
}

/** @param {Topic} topic */
function readsPerVillager({ village: { pack }, clause }) {
  if (clause?.stat) {
    return pack.stat(clause.stat).perVillager;
  }
  return (clause?.quantity === "daysSince" || clause?.quantity === "timesMade") && pack.choice(clause.items[0]).perVillager;
}

/** @type {Record<BlankName, (topic: Topic, database?: string) => string | number | null | undefined>} */
export const BLANKS = {
  database: ({ village, database }) => village.pack.databases().find(({ name }) => name === database)?.name,
  item: ({ database, item }, wanted = database) => (wanted === database ? quoted(item) : null),
  other: ({ other }) => quoted(other),
  other_type: ({ village: { pack }, other }) =>
    (other && pack.has("opportunities", other) ? pack.opportunity(other).type : null),
  spawnpoint: ({ spawnpoint }) => quoted(spawnpoint),
  day: ({ day }) => day || null,
  value: ({ value }) => value,
  text: ({ text }) => quoted(text || null),
  before: ({ before }) => before,
  after: ({ after }) => after,

  asked: ({ asked }, database) => somethingIf(asked === database),
  nested: ({ depth = 0 }) => somethingIf(depth > 0),

  enablers(topic) {
    const { enablers, needsAll } = enablingOf(topic);
    return joinIds(enablers, needsAll ? "and" : "or");
  },
  unmade_enablers(topic) {
    const { unmade, someMade } = enablingOf(topic);
    return someMade ? joinIds(unmade, "and") : null;
  },
  enabled_since(topic) {
    const { unmade, needsAll, someMade } = enablingOf(topic);
    return somethingIf(needsAll ? unmade.length === 0 : someMade);
  },

  allowed: ({ village, kind, database, item }) =>
    joinValues(kind, village.pack.filter(database, item, /** @type {Filter} */ (kind))),
  today: ({ village, kind, other, value = 0 }) =>
    quoted(other) ?? (village.info().day > 0 ? calendarWord(kind, kind === "weekday" ? value : value - 1) : null),

  stat: ({ clause }) => quoted(clause?.stat),
  whose: ({ other, clause }) => quoted(other ?? clause?.villager),
  no_speaker: (topic) => somethingIf(!topic.other && readsPerVillager(topic)),
  choices: ({ clause }) => joinIds(clause?.items ?? [], "and"),
  at_least: ({ clause }) => finite(clause?.atLeast),
  at_most: ({ clause }) => finite(clause?.atMost),
  exactly: ({ clause }) => (clause?.atLeast === clause?.atMost ? clause?.atLeast : null),
  never_made: ({ clause, value = 0 }) => somethingIf(clause?.quantity === "daysSince" && value < 0),

  condition: namedBy("condition", "and"),
  speakers: namedBy("speakers", "or"),
  places: namedBy("at", "or"),
  company: namedBy("present", "and"),
  filters: (topic) => decidingFilters(topic).join(" with ") || null,
};
