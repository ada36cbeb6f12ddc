// The runtime's reasons and findings as sentences for a writer, who thinks in IDs.
/** @import { Finding, Pack, Reason, Requirement } from "../../bindings/js/thorp.js" */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTH_NAME = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

/** @param {Requirement} requirement */
export function boundsText({ atLeast, atMost }) {
  if (Number.isFinite(atLeast) && Number.isFinite(atMost)) {
    return atLeast === atMost ? `= ${atLeast}` : `${atLeast} … ${atMost}`;
  }
  return Number.isFinite(atLeast) ? `≥ ${atLeast}` : `≤ ${atMost}`;
}

/**
 * @param {Pack} pack
 * @param {Reason} reason
 */
function requirementText(pack, { database, item, index, value }) {
  const requirement = pack.requirements(database, item)[index];
  const { quantity, stat, villager, choices } = requirement;
  const subject = {
    stat: villager ? `${stat} of ${villager}` : stat,
    made: `the number made of ${choices.join(", ")}`,
    daysSince: `days since ${choices[0]}`,
    day: "the day's number",
  }[quantity];
  const found = quantity === "daysSince" && value < 0 ? "it was never made" : `it is ${value}`;
  return `requires ${subject} ${boundsText(requirement)}, but ${found}`;
}

/**
 * @param {Pack} pack
 * @param {Reason} reason
 */
function waitingText(pack, { database, item }) {
  const { enableCondition } = pack.rules(database, item);
  const choices = pack.links(database, item, "enabledBy");
  return enableCondition === "none"
    ? "starts disabled, and nothing enables it"
    : `waits for ${choices.length > 1 ? `${enableCondition} of ` : ""}${choices.join(", ")}`;
}

/** @type {Record<Reason["kind"], (reason: Reason, pack: Pack) => string>} */
const REASON_TEXTS = {
  placed: ({ spawnpoint }) => `stands at ${spawnpoint} today`,
  answered: () => "was answered today",
  disabled: ({ other, day }) => `was disabled by ${other} ${day ? `on day ${day}` : "before the first day"}`,
  notEnabled: (reason, pack) => waitingText(pack, reason),
  chapter: ({ other }) => `is not for the chapter ${other}`,
  weather: ({ other }) => (other ? `is not for the weather ${other}` : "needs a weather"),
  weekday: ({ value }) => `is not for a ${WEEKDAYS[value] ?? "day without a date"}`,
  month: ({ value }) => `is not for ${value > 0 ? MONTH_NAME.format(Date.UTC(2000, value - 1)) : "a day without a date"}`,
  monthDay: ({ value }) => `is not for day ${value} of the month`,
  requirement: (reason, pack) => requirementText(pack, reason),
  spent: ({ day }) => `happens once, and was answered on day ${day}`,
  resting: ({ day, value }) => `was answered on day ${day}, and rests through day ${value}`,
  villagerBusy: ({ other, spawnpoint }) => `lost out: its villager is busy with ${other} at ${spawnpoint}`,
  slotTaken: ({ other, spawnpoint }) => `lost ${spawnpoint} to ${other}`,
  otherRules: () => "has nothing in its way, but today was generated from other content",
  noSpawnpoint: () => "has no spawnpoint to stand on",
};

/**
 * @param {Pack} pack
 * @param {Reason} reason
 */
export function reasonText(pack, reason) {
  const { database, item, kind, other, spawnpoint } = reason;
  if (kind === "villagerBusy" && database === "villagers") {
    return `The villager ${item} is busy with ${other} at ${spawnpoint}.`;
  }
  const subject = { villagers: `The villager ${item}`, destinations: `The destination ${item}` }[database] ?? "It";
  return `${subject} ${REASON_TEXTS[kind](reason, pack)}.`;
}

/** @type {Record<Finding["kind"], (finding: Finding) => string>} */
const FINDING_TEXTS = {
  rulesChanged: () => "The rules have changed, so undo and rewinding stop here",
  renamed: ({ database, item, text }) => `${database}/${text} is now ${item}`,
  dormant: ({ database, text }) => `${database}/${text} is gone; the save keeps it`,
  enabled: ({ database, item }) => `${database}/${item} is now enabled`,
  disabled: ({ database, item }) => `${database}/${item} is now disabled`,
  statStarted: ({ item, after }) => `The stat ${item} starts at ${after}`,
  statClamped: ({ item, other, before, after }) =>
    `The stat ${item}${other ? ` of ${other}` : ""} was clamped from ${before} to ${after}`,
  slotGone: ({ text }) => `Today's slot at ${text} can no longer be opened`,
  runRestarted: ({ text }) => `The scenario ${text} has changed, and starts again`,
  runEnded: ({ text }) => `The scenario ${text} is gone, and has ended`,
  chapterFallback: ({ item, text }) => `The chapter ${text} is gone; play goes on in ${item}`,
  restored: ({ database, text }) => `${database}/${text} is back`,
};

/** @param {Finding} finding */
export function findingText(finding) {
  return `${FINDING_TEXTS[finding.kind](finding)}.`;
}
