// Generated from thorp.h by build-rules/bindings/generate.py. Do not edit.
import type { IsoDate } from "./records.js";

export type ErrorCode =
  // a null pointer, or a value out of its range
  | "argument"
  // the pack has no such item
  | "unknownId"
  // the caller's buffer is too short
  | "capacity"
  | "memory"
  // a count would overflow, or a search ran out of budget
  | "limit"
  // errno (GetLastError on Windows) says why
  | "read"
  | "write"
  // not a pack, or not a save
  | "wrongFile"
  // shorter than its header says
  | "truncated"
  // a checksum or a structural check failed
  | "damaged"
  // made by a later release
  | "newer"
  // this platform has no files, or no entropy
  | "unsupported"
  // no such date
  | "date"
  // that day has not been generated, or is no longer kept
  | "noDay"
  // the slot is absent, empty, answered or disabled; or the villager is disabled
  | "notLive"
  // no conversation is open
  | "notOpen"
  // the open conversation does not offer that choice now
  | "notOffered"
  // name one exactly when the stat or choice is per villager
  | "villager"
  // no scenario is running
  | "noRun"
  // that object cannot be dragged
  | "notMobile"
  // the dragged object is among the receivers
  | "ontoItself"
  // the save is another game's
  | "otherProject"
  // the save's chapter is gone, and none is a fallback
  | "chapterGone"
  // the journal does not reach there under this pack's rules
  | "noJournal"
  // playing the journal again gave another game
  | "diverged"
  // today has no such later phase
  | "phase"
  // the villager is at no destination
  | "away"
  // the village lacks THORP_VILLAGE_TRANSCRIPT
  | "noTranscript"
  // an add-on's pack where a game's belongs, or the other way round
  | "addOn"
  // an add-on cannot be linked; the linker's notes say why
  | "refused"
  // the linker has no result
  | "notLinked";

export type Placement =
  | "tightestFirst"
  | "storyFirst";

/** The lists of other items that an item has. One that does not apply to the item is empty. */
export type Link =
  // a top menu, or a choice's follow-ups, in the author's order
  | "choices"
  // a destination's, or those where an opportunity may stand
  | "spawnpoints"
  // choices
  | "enabledBy"
  // choices
  | "disabledBy"
  // its filter; empty for any
  | "chapters"
  // its filter; empty for any
  | "weathers"
  // a spawnpoint's or a schedule's
  | "destination"
  // an opportunity's or a villager's: choices
  | "topics"
  // a choice's: choices
  | "outcomes"
  // an opportunity's: villagers
  | "cast"
  // a villager's, in the order in which they are tried
  | "schedules";

export type Condition =
  | "none"
  | "any"
  | "all";

export type Filter =
  | "chapter"
  | "weather"
  | "weekday"
  | "month"
  | "monthDay"
  | "phase";

/** What an entry of `requires` reads. Those without a comment are numbers, held against bounds. */
export type Quantity =
  | "stat"
  | "made"
  | "daysSince"
  | "day"
  | "timesMade"
  | "year"
  // one of its parts holds
  | "any"
  // all of its parts hold
  | "all"
  // its one part does not hold
  | "not"
  // its one item, a condition, is available
  | "condition"
  // each of its filters holds
  | "filters"
  // the speaker is among its items
  | "speakers"
  // the conversation's destination is among its items
  | "at"
  // all of its items are at that destination, and enabled
  | "present";

export type Then =
  | "end"
  | "defer"
  | "stay"
  | "top";

export type When =
  // it is not automatic
  | "none"
  | "dayEnd"
  | "dayStart"
  | "phaseStart";

export type EffectKind =
  | "add"
  | "set"
  | "chapter"
  | "behavior"
  | "scenario";

export type ValueType =
  | "int"
  | "float"
  | "bool"
  | "string"
  | "text"
  | "asset"
  | "reference";

export type StepType =
  | "none"
  | "good"
  | "warning"
  | "error"
  | "reset"
  | "gold";

export type HintKind =
  // `step` begins a shortest win
  | "move"
  // the run is won already
  | "won"
  // no win is left without a reset
  | "stuck"
  // the scenario has no gold step
  | "noGoal";

/**
 * Each kind sets the members that are named here, and the others are zero. The four kinds that an effect causes
 * also set `choice` and `effect`; `choice` is 0 when the game's own call did it.
 */
export type EventKind =
  // value: its number; item: its first phase, if any. Comes last
  | "day"
  // item: the opportunity; villager, spawnpoint
  | "open"
  // item and choice: the choice; villager, spawnpoint
  | "preview"
  // the same, where villager is any speaker; value: its thorp_cause
  | "choice"
  // item; choice: the cause, or 0 for delayed enabling
  | "enabled"
  // the same
  | "disabled"
  // item, villager; rolled: the amount; value: the stat afterwards
  | "stat"
  // item
  | "chapter"
  // item; villager: the speaker; key. See thorp_event_list_values
  | "behavior"
  // item: the scenario that was started
  | "scenario"
  // item: the scenario; step
  | "step"
  // item; value: the day's number. Comes last, after advancing
  | "phase"
  // item and villager: the villager
  | "visit"
  // A line was said, of the opening or the choice just before. item: whose line it is; value: its position in
  // thorp_item_list_lines; villager: the line's own speaker; spawnpoint.
  | "line";

/** Why a choice was made. Its events come together, and those of its outcome follow them. */
export type Cause =
  // it was chosen or made, or is the prize of a scenario
  | "call"
  | "automatic"
  | "topic"
  | "outcome";

/**
 * `database` and `item` say whom a reason is about: the one that was asked after, or a villager, destination,
 * schedule or condition that it depends on. The other members are set as named here.
 */
export type ReasonKind =
  // It stands at `spawnpoint`, a villager with the opportunity `other`. What follows made it not live.
  | "placed"
  // it was answered today
  | "answered"
  // by the choice `other`, on `day`
  | "disabled"
  // it starts disabled, and its enable condition has not fired
  | "notEnabled"
  // its filter lacks the day's chapter, `other`
  | "chapter"
  // its filter lacks the day's weather, `other`
  | "weather"
  // its filter lacks `value`, from 0, or the game's own `other`
  | "weekday"
  // its filter lacks `value`, from 1, or the game's own `other`
  | "month"
  // its filter lacks `value`
  | "monthDay"
  // Number `index` failed on `value`, which is -1 for the days since "never"; `other` is the villager whose stat
  // or record that is. If it is no number, its clause's reason follows.
  | "requirement"
  // it is `once`, and was answered or made on `day`; `other`: with whom
  | "spent"
  // since `day`, up to and including `value`; `other`: with whom
  | "resting"
  // with the opportunity `other`, at `spawnpoint`
  | "villagerBusy"
  // `spawnpoint` went to the opportunity `other`
  | "slotTaken"
  // nothing is in its way, but another pack made the day
  | "otherRules"
  // its destinations have none
  | "noSpawnpoint"
  // its filter lacks the board's phase, `other`
  | "phase"
  // The clause `index` fails. For a number, `value` and `other` are as for a requirement. For filters, `value` is
  // the first that fails. `other` is the speaker for SPEAKERS, the destination for AT, and the first who is
  // missing for PRESENT. The reasons of a condition, or of the parts that decide, follow. A NOT has none of its
  // own.
  | "clauseFails"
  // the same, of one that holds under a `not`
  | "clauseHolds"
  // `other`, of its cast, was not free; their reasons follow
  | "cast"
  // they follow the schedule `other`
  | "scheduled"
  // they have no slot, and follow no schedule
  | "away"
  // cost number `index` is more than the `value` that there is; `other`: whose
  | "cost";

/** What a load found changed. `database` and `item` say where; the rest is set as named here. */
export type FindingKind =
  // the journal goes on in a new stretch; no item
  | "rulesChanged"
  // the item was saved as `text`
  | "renamed"
  // the pack lacks `text`; it is kept, and saved again
  | "dormant"
  // the item was disabled when saved
  | "enabled"
  // the item was enabled when saved
  | "disabled"
  // a new stat, or one of another kind, starts at `after`
  | "statStarted"
  // from `before` to `after`; `other` is its villager
  | "statClamped"
  // today's slot at this spawnpoint is not live
  | "slotGone"
  // the running scenario no longer fitted
  | "runRestarted"
  // the running scenario is gone
  | "runEnded"
  // play goes on in this chapter, since `text` is gone
  | "chapterFallback"
  // a chapter or a run that an earlier pack lacked is back
  | "restored"
  // the calendar lacks today's date; the item is its month, if any
  | "dateGone"
  // the board is today's last; the item is its phase, if any
  | "phaseGone"
  // the top menu is back at this spawnpoint, or with this villager
  | "menuGone";

/** Every kind but the first two refuses `add_on`. */
export type NoteKind =
  // it sets a field that `other` sets too, and wins
  | "fieldConflict"
  // it replaces the asset `item` of `other`
  | "assetConflict"
  | "damaged"
  // `item`, which it extends, is absent, later or refused
  | "missingPack"
  // `other` has the same project, `item`
  | "listedTwice"
  // the item or field that it refers to or patches is gone
  | "gone"
  // a field, a database or the calendar differs in `other`
  | "otherType"
  // `other` has that ID too, or had it
  | "duplicateId"
  // with `other`, the result is one that a bake would refuse
  | "invalid";

export interface PackInfo {
  /** covers all that affects play, and so not text or art */
  rulesHash: bigint;
  size: number;
  formatVersion: number;
  rulesVersion: number;
  placement: Placement;
  hasEmbeddedAssets: boolean;
  project: string;
  name: string;
  version: string;
  /** of the source text */
  locale: string;
}

export interface Database {
  builtIn: boolean;
  /** its items may have enabling, filters and requirements */
  switchable: boolean;
  /** their enabling takes effect on the next day */
  delayed: boolean;
  itemCount: number;
  name: string;
}

export interface Line {
  speaker: string | null;
  text: string;
}

export interface Rules {
  startsEnabled: boolean;
  enableCondition: Condition;
  disableCondition: Condition;
  /** 0 is Monday, or the game's first; empty for any */
  weekdays: number[];
  /** 1 is January, or the game's first; empty for any */
  months: number[];
  /** empty for any */
  monthDays: number[];
}

export interface FilterValue {
  /** of its record; 0 where the values are no records */
  id: string | null;
  /** among the filter's values, from 0: Monday, January, the 1st */
  position: number;
}

export interface Requirement {
  stat: string | null;
  /** null with a per-villager stat or choice means the speaker */
  villager: string | null;
  /** -Infinity where there is no bound */
  atLeast: number;
  /** Infinity where there is no bound */
  atMost: number;
  quantity: Quantity;
  /** see thorp_requirement_list_choices */
  choiceCount: number;
}

export interface Opportunity {
  villager: string | null;
  type: string;
  rank: number;
  /** as it was written */
  weight: number;
  once: boolean;
  /** in days */
  cooldown: number;
}

export interface Choice {
  once: boolean;
  /** it has one, which may be 0 */
  hasCooldown: boolean;
  perVillager: boolean;
  forEachVillager: boolean;
  /** it is an outcome whose `end` is written, and so decides */
  writtenEnd: boolean;
  when: When;
  priority: number;
  /** in days */
  cooldown: number;
}

export interface Cost {
  /** the speaker's, if it is per villager */
  stat: string;
  amount: number;
}

export interface Effect {
  /** the stat, chapter, behavior or scenario */
  target: string;
  /** null with a per-villager stat means the speaker */
  villager: string | null;
  onGold: string | null;
  /** the amount's inclusive range */
  low: number;
  high: number;
  kind: EffectKind;
  /** 0 to 100 */
  chance: number;
}

export interface Stat {
  start: number;
  min: number;
  max: number;
  perVillager: boolean;
}

export interface Schedule {
  villager: string;
  destination: string;
  priority: number;
}

export interface Calendar {
  /** of a game that names none */
  firstDate: IsoDate;
  monthCount: number;
  weekdayCount: number;
  /** 0 without phases */
  phaseCount: number;
  /** which are the items of THORP_DB_MONTHS */
  hasOwnMonths: boolean;
  /** which are the items of THORP_DB_WEEKDAYS */
  hasOwnWeekdays: boolean;
}

export interface DateInfo {
  /** null unless the game has its own */
  monthId: string | null;
  /** the same */
  weekdayId: string | null;
  /** from 0, which is Monday or the game's first */
  weekday: number;
  daysInMonth: number;
  /** which is 0001-01-01: two of these give the days between two dates */
  daysSinceEpoch: number;
}

export interface Field {
  /** that a reference points into */
  database: string | null;
  type: ValueType;
  list: boolean;
  optional: boolean;
  name: string;
}

/** Objects and states are named by hashes too; THORP_DB_SYMBOLS has the text of those. */
export interface SceneObject {
  id: string;
  /** the sprite's centre, in pixels from the top left */
  x: number;
  y: number;
  mobile: boolean;
  stateCount: number;
  name: string;
  /** an asset's path; empty if the object has no art */
  image: string;
}

/** A state, and its frame in the object's image, in pixels from the top left. */
export interface State {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ObjectState {
  object: string;
  state: string;
}

/** A step of a scenario, or a move that a player tried. */
export interface Step {
  scenario: string;
  /** the object clicked or dragged, in its state before the move */
  actor: ObjectState;
  /** null for a click */
  receiver: ObjectState | null;
  type: StepType;
  /** 0 if the scenario has no step for this move */
  matched: boolean;
  /** of a move just made: whether it left its run won */
  won: boolean;
}

export interface VillageInfo {
  /** equal for equal games on one pack; history is left out */
  stateHash: bigint;
  chapter: string | null;
  openSpawnpoint: string | null;
  openOpportunity: string | null;
  /** the running one */
  scenario: string | null;
  /** the choice that its first gold step will make */
  onGold: string | null;
  won: boolean;
  counter: number;
  /** today's number; 0 before the first */
  day: number;
  /** the earliest that is still kept; 0 before the first */
  firstDay: number;
  /** lasts until a load, a rewind, an undo, or the village's end */
  seed: string;
}

export interface Day {
  weather: string | null;
  /** when the board was made */
  chapter: string | null;
  date: IsoDate;
  number: number;
  /** 0 is Monday, or the game's first */
  weekday: number;
  destinationCount: number;
  slotCount: number;
}

export interface Board {
  /** null without phases */
  phase: string | null;
  /** null unless the game has its own */
  monthId: string | null;
  /** the same */
  weekdayId: string | null;
  /** to pass as a `day` */
  key: number;
}

export interface Slot {
  destination: string;
  spawnpoint: string;
  villager: string | null;
  /** null if the slot is empty */
  opportunity: string | null;
  opened: boolean;
  answered: boolean;
  /** it is on the newest board, and can be opened now */
  live: boolean;
  choiceCount: number;
}

export interface Presence {
  villager: string;
  /** null if they are away */
  destination: string | null;
  /** of the slot that they stand in, or 0 */
  spawnpoint: string | null;
  /** that they follow instead, or 0 */
  schedule: string | null;
  /** the slot's own villager is another */
  cast: boolean;
  /** it is the newest board, and they can be visited now */
  live: boolean;
}

export interface Conversation {
  /** the speaker, or 0 */
  villager: string | null;
  destination: string;
  /** null for a visit */
  spawnpoint: string | null;
  /** the same */
  opportunity: string | null;
  /** the choice whose follow-ups it is; 0 for the top menu */
  menu: string | null;
  /** it offers nothing otherwise */
  isLive: boolean;
}

export interface Preview {
  stat: string;
  villager: string | null;
  /** the lowest and highest value that the stat can have afterwards */
  min: number;
  max: number;
}

/** All zeroes for a choice that was never made. */
export interface ChoiceRecord {
  count: number;
  /** of the last time, among all choices made, from 1 */
  number: number;
  day: number;
  date: IsoDate | null;
}

export interface Hint {
  kind: HintKind;
  /** in that win, this one included */
  moves: number;
  step: Step | null;
}

export interface VillageEvent {
  kind: EventKind;
  /** its index among the choice's */
  effect: number;
  /** of `item` */
  database: string | null;
  item: string | null;
  choice: string | null;
  villager: string | null;
  spawnpoint: string | null;
  rolled: number;
  value: number;
  /** of the decision, from which a behavior's arguments are rolled */
  key: bigint;
  step: Step | null;
}

export interface Reason {
  database: string;
  item: string;
  other: string | null;
  spawnpoint: string | null;
  value: number;
  kind: ReasonKind;
  day: number;
  index: number;
  /** Reasons form a tree: those that "follow" another, as said above, are one deeper than it. */
  depth: number;
}

export interface Placeholder {
  number: number;
  name: string;
  /** NULL for the number */
  text: string;
}

/** Enough for a menu of saves, and for saying why one was refused. */
export interface SaveInfo {
  rulesHash: bigint;
  formatVersion: number;
  day: number;
  date: IsoDate | null;
  project: string;
  /** the project's */
  version: string;
  seed: string;
  /** its ID */
  chapter: string;
}

/** The IDs of the saved month and phase; empty where the game has none of its own. */
export interface SaveTime {
  month: string;
  phase: string;
}

export interface Finding {
  database: string | null;
  item: string | null;
  other: string | null;
  before: number;
  after: number;
  kind: FindingKind;
  /** the item's ID, unless named above; lasts as the seed does */
  text: string;
}

export interface ReplayReport {
  /** in the journal */
  stretches: number;
  /** those that belong to other rules */
  skipped: number;
  /** played again */
  days: number;
  calls: number;
  /** the first that differs, with THORP_ERROR_DIVERGED */
  divergedDay: number;
}

export interface AddOn {
  project: string;
  version: string;
}

/**
 * A pack is named by its position: 0 is the game's, and the add-ons follow as they were added. Each text is
 * empty where it does not apply, and lasts until the linker links again or is destroyed.
 */
export interface Note {
  kind: NoteKind;
  addOn: number;
  other: number;
  isRefusal: boolean;
  database: string;
  item: string;
  field: string;
  /** all of that as an English sentence, with the packs' IDs */
  message: string;
}
