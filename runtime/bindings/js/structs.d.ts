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
  // the slot is absent today, empty, answered or disabled
  | "notLive"
  // no slot is open
  | "notOpen"
  // the open opportunity does not offer that choice now
  | "notOffered"
  // name a villager exactly when the stat is per villager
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
  | "diverged";

export type Placement =
  | "tightestFirst"
  | "storyFirst";

/** The lists of other items that an item has. One that does not apply to the item is empty. */
export type Link =
  // an opportunity's, in the author's order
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
  // a spawnpoint's
  | "destination";

export type Condition =
  | "none"
  | "any"
  | "all";

export type Filter =
  | "chapter"
  | "weather"
  | "weekday"
  | "month"
  | "monthDay";

export type Quantity =
  | "stat"
  | "made"
  | "daysSince"
  | "day";

export type Then =
  | "end"
  | "defer"
  | "stay";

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
  // value: its number. Comes after the day's delayed enabling
  | "day"
  // item: the opportunity; villager, spawnpoint
  | "open"
  // item and choice: the choice; villager, spawnpoint
  | "preview"
  // the same, where villager and spawnpoint are 0 if it was made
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
  | "step";

/**
 * `database` and `item` say whom a reason is about: the opportunity, its villager, or one of its destinations.
 * The other members are set as named here.
 */
export type ReasonKind =
  // it stands at `spawnpoint`; what follows made it not live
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
  // its filter lacks `value`, where 0 is Monday
  | "weekday"
  // its filter lacks `value`
  | "month"
  // its filter lacks `value`
  | "monthDay"
  // number `index` failed on `value`; -1 days since "never"
  | "requirement"
  // it is `once`, and was answered on `day`
  | "spent"
  // answered on `day`, it rests up to and including `value`
  | "resting"
  // with the opportunity `other`, at `spawnpoint`
  | "villagerBusy"
  // `spawnpoint` went to the opportunity `other`
  | "slotTaken"
  // nothing is in its way, but another pack made the day
  | "otherRules"
  // its destinations have none
  | "noSpawnpoint";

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
  | "restored";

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
  /** 0 is Monday; empty for any */
  weekdays: number[];
  /** 1 is January; empty for any */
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
  /** null with a per-villager stat means the speaker */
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
  /** when the day was generated */
  chapter: string | null;
  date: IsoDate;
  number: number;
  /** 0 is Monday */
  weekday: number;
  destinationCount: number;
  slotCount: number;
}

export interface Slot {
  destination: string;
  spawnpoint: string;
  villager: string | null;
  /** null if the slot is empty */
  opportunity: string | null;
  opened: boolean;
  answered: boolean;
  /** it is today's, and can be opened now */
  live: boolean;
  choiceCount: number;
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
