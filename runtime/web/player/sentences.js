// Generated from runtime/wording/sentences.def by build-rules/bindings/generate.py. Do not edit.

/** @type {Record<string, string[] | undefined>} */
export const REASONS = {
  placed: [
    "{item:villagers} stands at {spawnpoint}, for {rival}.",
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
    "{subject} needs the chapter {allowed}, not {other:chapters}.",
    "{subject} needs the chapter {allowed}, and there is none yet.",
  ],
  weather: [
    "{subject} needs the weather {allowed}, not {other:weathers}.",
    "{subject} needs the weather {allowed}, and there is none yet.",
  ],
  weekday: [
    "{subject} {is_there} only on {allowed}, and {date}.",
  ],
  month: [
    "{subject} {is_there} only in {allowed}, and {date}.",
  ],
  monthDay: [
    "{subject} {is_there} only on {allowed}, and {date}.",
  ],
  phase: [
    "{subject} needs the phase {allowed}, not {other:phases}.",
    "{subject} needs the phase {allowed}, and there is none yet.",
  ],
  requirement: [
    "{number_fails}",
    "{subject} has a requirement that fails.",
  ],
  clauseFails: [
    "{number_fails}",
    "{?speakers}{subject} needs {quantity}, not {other:villagers}.",
    "{?speakers}{subject} needs {quantity}, and there is no speaker.",
    "{?places}{subject} needs {quantity}, not at {other:destinations}.",
    "{?places}{subject} needs {quantity}, and none is open.",
    "{?company}{subject} needs {quantity}, and {other:villagers} is not here.",
    "{subject} needs {quantity}.",
  ],
  clauseHolds: [
    "{subject} needs {quantity} not to be {bounds}, but it is {value}.",
    "{subject} is ruled out by {quantity}.",
  ],
  cost: [
    "{?no_speaker}It costs {at_least} {stat} of the speaker, and there is no speaker.",
    "It costs {at_least} {quantity}, but that stat is only {value}.",
  ],
  spent: [
    "It can be made only once with each villager, and {made}.",
    "{?item:choices}It can be made only once, and was made {when}.",
    "It happens only once, and was answered {when}.",
  ],
  resting: [
    "It {made}, and rests until day {value} is over.",
    "{?item:choices}It was made {when}, and rests until day {value} is over.",
    "It was answered {when}, and rests until day {value} is over.",
  ],
  villagerBusy: [
    "{subject} is busy with {rival} at {spawnpoint}.",
  ],
  slotTaken: [
    "The slot at {spawnpoint} went to {rival}.",
  ],
  cast: [
    "It needs {other:villagers} in its cast, who is not free.",
  ],
  scheduled: [
    "{subject} follows the schedule {other:schedules}.",
  ],
  away: [
    "{subject} has no slot, and follows no schedule.",
  ],
  otherRules: [
    "Nothing is in its way, but today was generated from other content.",
  ],
  noSpawnpoint: [
    "Its destinations have no spawnpoint to stand on.",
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
    "Today's date in {text} is not in the calendar; the next day is the first date after it.",
    "Today's date is not in the calendar; the next day is the first date after it.",
  ],
  phaseGone: [
    "The phase {text} is gone, so this board is today's last.",
    "The save has no phase, so this board is today's last.",
  ],
  menuGone: [
    "{?item:villagers}The menu that {text} had come to is gone, so the top menu is back.",
    "The menu that was open at {text} is gone, so the top menu is back.",
  ],
};

/** @type {Record<string, string[] | undefined>} */
export const QUANTITIES = {
  stat: [
    "{stat} of {whose}",
    "{stat}",
  ],
  made: [
    "the number of choices made among {choices}",
  ],
  daysSince: [
    "the days since {choices} with {whose}",
    "the days since {choices}",
  ],
  day: [
    "the day's number",
  ],
  timesMade: [
    "the times that {choices} was made with {whose}",
    "the times that {choices} was made",
  ],
  year: [
    "the year",
  ],
  any: [
    "any one of the following",
  ],
  all: [
    "all of the following",
  ],
  not: [
    "the opposite of the following",
  ],
  condition: [
    "the condition {condition}",
  ],
  filters: [
    "{filters}",
    "a filter",
  ],
  speakers: [
    "{speakers} as the speaker",
  ],
  at: [
    "a conversation at {places}",
  ],
  present: [
    "the presence of {company}",
  ],
};

/** @type {Record<string, string[] | undefined>} */
export const PHRASES = {
  subject: [
    "The schedule {item:schedules}",
    "The condition {item:conditions}",
    "{?asked:villagers}The destination {item:destinations}",
    "{?asked:villagers}{item:villagers}",
    "{?nested}{item:villagers}",
    "Its villager {item:villagers}",
    "Its destination {item:destinations}",
    "It",
  ],
  is_there: [
    "{?item:conditions}holds",
    "{?item:schedules}applies",
    "is there",
  ],
  number_fails: [
    "{?no_speaker}{subject} needs {quantity} to be {bounds} for the speaker, and there is none.",
    "{?never_made}{subject} needs {quantity} to be {bounds}, but that choice had not been made.",
    "{subject} needs {quantity} to be {bounds}, not {value}.",
  ],
  when: [
    "on day {day}",
    "before the first day",
  ],
  made: [
    "was made with {other:villagers} {when}",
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
 * | "asked"
 * | "nested"
 * | "enablers"
 * | "unmade_enablers"
 * | "enabled_since"
 * | "allowed"
 * | "today"
 * | "stat"
 * | "whose"
 * | "no_speaker"
 * | "choices"
 * | "at_least"
 * | "at_most"
 * | "exactly"
 * | "never_made"
 * | "condition"
 * | "speakers"
 * | "places"
 * | "company"
 * | "filters"
 * )} BlankName
 */
