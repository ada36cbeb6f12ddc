// Generated from runtime/wording/sentences.def by build-rules/bindings/generate.py. Do not edit.

/** @type {Record<string, string[] | undefined>} */
export const REASONS = {
  placed: [
    "It stands at {spawnpoint} today.",
  ],
  answered: [
    "It has been answered.",
  ],
  disabled: [
    "{subject} was disabled by the choice {other:choices} {when}.",
  ],
  notEnabled: [
    "{?enabled_since}{waiting}, which happened only after today began.",
    "{waiting}, and still lacks {unmade_enablers}.",
    "{waiting}.",
    "{subject} starts disabled, and no choice enables it.",
  ],
  chapter: [
    "{subject} needs the chapter {allowed:chapters}, not {other:chapters}.",
    "{subject} needs the chapter {allowed:chapters}, and there is none yet.",
  ],
  weather: [
    "{subject} needs the weather {allowed:weathers}, not {other:weathers}.",
    "{subject} needs the weather {allowed:weathers}, and there is none yet.",
  ],
  weekday: [
    "{subject} is there only on {allowed:weekdays}, and {date}.",
  ],
  month: [
    "{subject} is there only in {allowed:months}, and {date}.",
  ],
  monthDay: [
    "{subject} is there only on {allowed}, and {date}.",
  ],
  requirement: [
    "{?never_made}{subject} needs {quantity} to be {bounds}, but that choice had not been made.",
    "{subject} needs {quantity} to be {bounds}, not {value}.",
    "{subject} has a requirement that fails.",
  ],
  spent: [
    "It happens only once, and was answered {when}.",
  ],
  resting: [
    "It was answered {when}, and rests until day {value} is over.",
  ],
  villagerBusy: [
    "{subject} is busy with {rival} at {spawnpoint}.",
  ],
  slotTaken: [
    "The slot at {spawnpoint} went to {rival}.",
  ],
  otherRules: [
    "Nothing is in its way, but today was generated from other content.",
  ],
  noSpawnpoint: [
    "Its destinations have no spawnpoint to stand on.",
  ],
  phase: [
    "{subject} needs the phase {allowed:phases}, not {other:phases}.",
    "{subject} needs the phase {allowed:phases}, and there is none yet.",
  ],
  clauseFails: [
    "A part of that requirement fails.",
  ],
  clauseHolds: [
    "A part of that requirement holds, and must not.",
  ],
  cast: [
    "{other:villagers}, of its cast, is not free.",
  ],
  scheduled: [
    "They follow the schedule {other:schedules}.",
  ],
  away: [
    "They have no slot, and follow no schedule.",
  ],
  cost: [
    "It costs more than the {value} that there is.",
  ],
};

/** @type {Record<string, string[] | undefined>} */
export const FINDINGS = {
  rulesChanged: [
    "The content has changed since this save; undo and replay start from here.",
  ],
  renamed: [
    "{saved} is now called {item}.",
  ],
  dormant: [
    "{saved} is gone; the save keeps it in case it comes back.",
  ],
  enabled: [
    "{saved} was disabled, and is now enabled.",
  ],
  disabled: [
    "{saved} was enabled, and is now disabled.",
  ],
  statStarted: [
    "The stat {text} is new, and starts at {after}.",
  ],
  statClamped: [
    "The stat {text} of {other:villagers} has new limits: {before} became {after}.",
    "The stat {text} has new limits: {before} became {after}.",
  ],
  slotGone: [
    "Today's slot at {text} cannot be opened: a part of it is gone.",
  ],
  runRestarted: [
    "The scenario {text} has changed, and starts again.",
  ],
  runEnded: [
    "The scenario {text} is gone, so its run has ended.",
  ],
  chapterFallback: [
    "The chapter {text} is gone; play goes on in {item}.",
  ],
  restored: [
    "{saved} is back, as it was left.",
  ],
  dateGone: [
    "The calendar lacks today's date; tomorrow is its first date after that.",
  ],
  phaseGone: [
    "The phase {text} is gone, so this is today's last.",
    "The save has no phase, so this is today's last.",
  ],
  menuGone: [
    "The conversation at {text} is back at its top menu.",
  ],
};

/** @type {Record<string, string[] | undefined>} */
export const QUANTITIES = {
  stat: [
    "{stat} of {stat_villager}",
    "{stat}",
  ],
  made: [
    "the number of choices made among {choices}",
  ],
  daysSince: [
    "the days since {choices}",
  ],
  day: [
    "the day's number",
  ],
  timesMade: [
    "the times that {choices} was made",
  ],
  year: [
    "the year",
  ],
  any: [
    "any of its parts",
  ],
  all: [
    "all of its parts",
  ],
  not: [
    "the opposite of its part",
  ],
  condition: [
    "a condition",
  ],
  filters: [
    "its filters",
  ],
  speakers: [
    "the speaker",
  ],
  at: [
    "the place",
  ],
  present: [
    "who is present",
  ],
};

/** @type {Record<string, string[] | undefined>} */
export const PHRASES = {
  subject: [
    "Its villager {item:villagers}",
    "Its destination {item:destinations}",
    "It",
  ],
  when: [
    "on day {day}",
    "before the first day",
  ],
  date: [
    "this is {today}",
    "there is no date yet",
  ],
  waiting: [
    "{subject} waits to be enabled by {enablers}",
  ],
  bounds: [
    "exactly {exactly}",
    "{at_least} to {at_most}",
    "at least {at_least}",
    "at most {at_most}",
  ],
  rival: [
    "{other:opportunities} ({other_type})",
    "{other:opportunities}",
  ],
  unknown_reason: [
    "{subject} is kept away.",
  ],
  saved: [
    "{text} in {database}",
    "{text}",
  ],
  unknown_finding: [
    "{saved} has changed.",
  ],
};

/**
 * @typedef {(
 * | "database"
 * | "item"
 * | "other"
 * | "other_type"
 * | "spawnpoint"
 * | "day"
 * | "value"
 * | "text"
 * | "before"
 * | "after"
 * | "enablers"
 * | "unmade_enablers"
 * | "enabled_since"
 * | "allowed"
 * | "today"
 * | "stat"
 * | "stat_villager"
 * | "choices"
 * | "at_least"
 * | "at_most"
 * | "exactly"
 * | "never_made"
 * )} BlankName
 */
