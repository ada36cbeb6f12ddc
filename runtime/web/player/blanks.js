// What fills the blanks of runtime/wording/sentences.def, which explains each. Null is nothing to say.
/** @import { Filter, Finding, Reason, Requirement, Village } from "../../bindings/js/thorp.js" */
/** @import { BlankName } from "./sentences.js" */

/**
 * What a sentence is about: a reason or a finding, and the requirement that failed, if one did.
 * @typedef {Partial<Omit<Reason & Omit<Finding, keyof Reason>, "kind" | "database" | "item">>} Members
 * @typedef {{village: Village, kind: string, database: string, item: string, requirement?: Requirement}} Subject
 * @typedef {Subject & Members} Topic
 */

const MAX_JOINED = 8;
const WEEKDAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTH_NAME = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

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
  text: ({ text }) => quoted(text),
  before: ({ before }) => before,
  after: ({ after }) => after,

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

  allowed({ village, kind, database, item }) {
    const values = village.pack.filter(database, item, /** @type {Filter} */ (kind));
    return values[0]?.id
      ? joinIds(values.map(({ id }) => id), "or")
      : joinWords(values.map(({ position }) => calendarWord(kind, position)), "or");
  },
  today: ({ village, kind, value = 0 }) =>
    (village.info().day > 0 ? calendarWord(kind, kind === "weekday" ? value : value - 1) : null),

  stat: ({ requirement }) => quoted(requirement?.stat),
  stat_villager: ({ requirement }) => quoted(requirement?.villager),
  choices: ({ requirement }) => joinIds(requirement?.choices ?? [], "and"),
  at_least: ({ requirement }) => finite(requirement?.atLeast),
  at_most: ({ requirement }) => finite(requirement?.atMost),
  exactly: ({ requirement }) => (requirement?.atLeast === requirement?.atMost ? requirement?.atLeast : null),
  never_made: ({ requirement, value = 0 }) => somethingIf(requirement?.quantity === "daysSince" && value < 0),
};
