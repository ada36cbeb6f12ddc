/** The plain records that the runtime gives. An absent ID is null, and absent text is "". */

/** "2026-08-13", or "2026-08-13T07:30:00.000" where the game gave a time of day. */
export type IsoDate = string;

export type ErrorCode =
  | "argument" | "unknownId" | "capacity" | "memory" | "limit"
  | "read" | "write" | "wrongFile" | "truncated" | "damaged" | "newer" | "unsupported"
  | "date" | "noDay" | "notLive" | "notOpen" | "notOffered" | "villager" | "noRun" | "notMobile" | "ontoItself"
  | "otherProject" | "chapterGone" | "noJournal" | "diverged";

export interface PackInfo {
  /** Covers all that affects play, and so not text or art. */
  rulesHash: bigint;
  size: number;
  formatVersion: number;
  rulesVersion: number;
  placement: "tightestFirst" | "storyFirst";
  hasEmbeddedAssets: boolean;
  project: string;
  name: string;
  version: string;
  /** Of the source text. */
  locale: string;
}

export interface Database {
  name: string;
  itemCount: number;
  builtIn: boolean;
  /** Its items may have enabling, filters and requirements. */
  switchable: boolean;
  /** Their enabling takes effect on the next day. */
  delayed: boolean;
}

export interface Item { id: string; name: string; text: string }

export interface Line { speaker: string | null; text: string }

export type Link = "choices" | "spawnpoints" | "enabledBy" | "disabledBy" | "chapters" | "weathers" | "destination";

export type Condition = "none" | "any" | "all";

/** An empty list means any. */
export interface Rules {
  startsEnabled: boolean;
  enableCondition: Condition;
  disableCondition: Condition;
  /** 0 is Monday. */
  weekdays: number[];
  /** 1 is January. */
  months: number[];
  monthDays: number[];
}

export interface Requirement {
  quantity: "stat" | "made" | "daysSince" | "day";
  stat: string | null;
  /** null with a per-villager stat means the speaker. */
  villager: string | null;
  choices: string[];
  /** Both are infinite where there is no bound. */
  atLeast: number;
  atMost: number;
}

export interface Opportunity {
  villager: string | null;
  type: string;
  rank: number;
  weight: number;
  once: boolean;
  cooldown: number;
}

export interface Effect {
  kind: "add" | "set" | "chapter" | "behavior" | "scenario";
  /** The stat, chapter, behavior or scenario. */
  target: string;
  villager: string | null;
  onGold: string | null;
  low: number;
  high: number;
  chance: number;
}

export interface Stat { start: number; min: number; max: number; perVillager: boolean }

export interface Field {
  name: string;
  type: "int" | "float" | "bool" | "string" | "text" | "asset" | "reference";
  /** That a reference points into. */
  database: string | null;
  list: boolean;
  optional: boolean;
}

/** A bigint only where a number would not be exact. */
export type Integer = number | bigint;

/** A reference is its ID, an asset its path, and an argument's range `{low, high}`. */
export type Scalar = Integer | boolean | string | { low: Integer; high: Integer };

export type Values = Record<string, Scalar | Scalar[] | null>;

export interface SceneObject {
  id: string;
  name: string;
  /** The sprite's centre, in pixels from the top left. */
  x: number;
  y: number;
  mobile: boolean;
  stateCount: number;
  /** An asset's path; "" if the object has no art. */
  image: string;
}

/** A state, and its frame in the object's image. */
export interface State { id: string; x: number; y: number; width: number; height: number }

export interface ObjectState { object: string; state: string }

/** A step of a scenario, or a move that a player tried. */
export interface Step {
  scenario: string;
  actor: ObjectState;
  /** null for a click. */
  receiver: ObjectState | null;
  type: "none" | "good" | "warning" | "error" | "reset" | "gold";
  matched: boolean;
  /** Of a move just made: whether it left its run won. */
  won: boolean;
}

export interface Hint {
  kind: "move" | "won" | "stuck" | "noGoal";
  /** In a shortest win, which `step` begins. */
  moves: number;
  step: Step | null;
}

export interface VillageInfo {
  stateHash: bigint;
  seed: string;
  counter: number;
  /** Today's number, and the earliest that is kept; both 0 before the first day. */
  day: number;
  firstDay: number;
  chapter: string | null;
  openSpawnpoint: string | null;
  openOpportunity: string | null;
  scenario: string | null;
  onGold: string | null;
  won: boolean;
}

export interface Day {
  number: number;
  date: IsoDate;
  /** 0 is Monday. */
  weekday: number;
  weather: string | null;
  chapter: string | null;
  destinationCount: number;
  slotCount: number;
}

export interface Slot {
  destination: string;
  spawnpoint: string;
  villager: string | null;
  opportunity: string | null;
  opened: boolean;
  answered: boolean;
  /** It is today's, and can be opened now. */
  live: boolean;
  choiceCount: number;
}

export interface Preview { stat: string; villager: string | null; min: number; max: number }

export interface ChoiceRecord { count: number; number: number; day: number; date: IsoDate | null }

/** thorp.h says which members each kind sets. */
export interface VillageEvent {
  kind:
    | "day" | "open" | "preview" | "choice" | "enabled" | "disabled" | "stat" | "chapter" | "behavior"
    | "scenario" | "step";
  effect: number;
  database: string | null;
  item: string | null;
  choice: string | null;
  villager: string | null;
  spawnpoint: string | null;
  rolled: number;
  value: number;
  key: bigint;
  step: Step | null;
}

/** thorp.h says which members each kind sets. */
export interface Reason {
  kind:
    | "placed" | "answered" | "disabled" | "notEnabled" | "chapter" | "weather" | "weekday" | "month" | "monthDay"
    | "requirement" | "spent" | "resting" | "villagerBusy" | "slotTaken" | "otherRules" | "noSpawnpoint";
  database: string;
  item: string;
  other: string | null;
  spawnpoint: string | null;
  value: number;
  day: number;
  index: number;
}

export interface SaveInfo {
  rulesHash: bigint;
  formatVersion: number;
  day: number;
  date: IsoDate | null;
  project: string;
  version: string;
  seed: string;
  chapter: string;
}

/** What a load found changed; thorp.h says which members each kind sets. */
export interface Finding {
  kind:
    | "rulesChanged" | "renamed" | "dormant" | "enabled" | "disabled" | "statStarted" | "statClamped"
    | "slotGone" | "runRestarted" | "runEnded" | "chapterFallback" | "restored";
  database: string | null;
  item: string | null;
  other: string | null;
  before: number;
  after: number;
  text: string;
}

export interface ReplayReport {
  result: "ok" | "diverged" | "noJournal";
  stretches: number;
  skipped: number;
  days: number;
  calls: number;
  divergedDay: number;
}
