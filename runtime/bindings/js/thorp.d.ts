/// <reference lib="esnext.disposable" />
/**
 * Thorp's runtime for JavaScript. Items and databases are named by their IDs. A call that the rules refuse throws
 * a ThorpError and changes nothing. A `locale` such as "fr_CA" finds the nearest translation, or the source text.
 */
import type {
  AddOn, Board, Calendar, Choice, ChoiceRecord, Clause, Conversation, Cost, Database, DateInfo, Day, Effect, ErrorCode, Field,
  Filter, FilterValue, Finding, Hint, IsoDate, Item, Line, Link, Note, ObjectState, Opportunity, PackInfo, Presence, Preview,
  Reason, ReplayReport, Requirement, Rules, SaveInfo, SaveTime, SceneObject, Schedule, Slot, Stat, State, Step, Then,
  Values, VillageEvent, VillageInfo,
} from "./records.js";

export type * from "./records.js";

export type Bytes = ArrayBuffer | ArrayBufferView;
/** The value of each placeholder, by its name. A number must be whole. */
export type Placeholders = Record<string, string | number | bigint>;
export type WasmSource = Bytes | WebAssembly.Module | URL | string;

/** Starts the runtime from thorp.wasm, which by default is fetched from beside this module. */
export function loadThorp(source?: WasmSource): Promise<Thorp>;

export class ThorpError extends Error {
  constructor(code: ErrorCode, message: string);
  code: ErrorCode;
}

export interface Thorp {
  /** As major * 10000 + minor * 100 + patch. */
  version: number;
  /** The hash that names an ID in C. */
  hash(id: string): bigint;
  /** Fills in placeholders, plurals and selects in a text of the game's own, by the rules of `locale`. */
  format(text: string, values?: Placeholders, locale?: string): string;
  /** Both copy the bytes, and verify them. */
  openPack(bytes: Bytes, options?: PackOptions): Pack;
  openSave(bytes: Bytes): Save;
  createLinker(game: Pack, options?: LinkerOptions): Linker;
}

export interface PackOptions {
  /** Skips verifying; for the game's own files. */
  trusted?: boolean;
}

export interface LinkerOptions {
  /** Links the others, if an add-on is refused. */
  skipRefused?: boolean;
}

export interface VillageOptions {
  /** By default, a fresh UUID. */
  seed?: string;
  counter?: number;
  /** How many days of history, and of calls, to keep; by default all. */
  historyDays?: number;
  journalDays?: number;
  /** false for a game that never takes them. */
  events?: boolean;
  /** false gives up replay, rewinding and undo. */
  journal?: boolean;
  /** true queues "line" events, and keeps and saves the transcript. A game whose lines have `requires` needs it. */
  transcript?: boolean;
}

export interface Closable extends Disposable {
  /** Frees its memory, which the garbage collector cannot do. Closing twice is harmless. */
  close(): void;
}

/** Closing a pack closes its villages, and the linkers that it was given to. */
export interface Pack extends Closable {
  createVillage(options?: VillageOptions): Village;
  info(): PackInfo;
  /** For an add-on, the `project.id` of the game and of each add-on that it extends; empty for a game's pack. */
  extended(): string[];
  /** Those that were linked into it, in order. */
  addOns(): AddOn[];
  /** Those that have a translation. */
  locales(): string[];
  /** The nearest of those, or else the locale of the source text. */
  nearestLocale(locale: string): string;
  /** The project's name. */
  name(locale?: string): string;
  /** Fills in a text of this pack. Give the `locale` that the text was asked for in. */
  format(text: string, values?: Placeholders, locale?: string): string;
  databases(): Database[];
  /** What players see a database called. */
  title(database: string, locale?: string): string;

  /** Chapters, months, weekdays and phases come in the author's order, scenarios in menu order, others in ID order. */
  items(database: string): string[];
  has(database: string, item: string): boolean;
  item(database: string, item: string, locale?: string): Item;
  formerIds(database: string, item: string): string[];
  /** An opportunity's conversation, or the reply to a choice: all of its lines. "line" events tell which are said. */
  lines(database: string, item: string, locale?: string): Line[];
  /** Of line number `index` (from 0); "" if it has none. */
  lineId(database: string, item: string, index: number): string;
  links(database: string, item: string, link: Link): string[];
  rules(database: string, item: string): Rules;
  /** The values that one of its filters lets through; empty for any. */
  filter(database: string, item: string, filter: Filter): FilterValue[];
  /** A choice's last ones are its costs. */
  requirements(database: string, item: string): Requirement[];

  /** The same as clauses, which nest. A clause is named by a number that holds for this one pack. */
  clauses(database: string, item: string): number[];
  /** The one clause for all that line or effect number `index` (from 0) requires; null if nothing. */
  lineClause(database: string, item: string, index: number): number | null;
  effectClause(choice: string, index: number): number | null;
  clause(clause: number): Clause;
  clauseFilter(clause: number, filter: Filter): FilterValue[];

  calendar(): Calendar;
  /** Both throw "date" for a date that the calendar lacks. `days` may be negative. */
  date(date: IsoDate | Date): DateInfo;
  addDays(date: IsoDate | Date, days: number): IsoDate;

  opportunity(opportunity: string): Opportunity;
  choice(choice: string): Choice;
  /** Its price, in the stats' ID order. */
  costs(choice: string): Cost[];
  /** The choice's `then`. Follow-ups, or an outcome, may decide instead. */
  afterChoice(choice: string): Then;
  /** Its last ones are its costs, though those are applied first. */
  effects(choice: string): Effect[];
  stat(stat: string): Stat;
  schedule(schedule: string): Schedule;
  /** For a month counted from 1. */
  weatherWeight(weather: string, month: number): number;
  /** Whether it is among `project.endings`, and whether it is `madeByGame` or `setByGame`. */
  storyFlags(database: string, item: string): { ending: boolean; byGame: boolean };
  isFallback(chapter: string): boolean;
  rank(opportunityType: string): number;

  /** The fields that the game declared, and an item's values for them. */
  fields(database: string): Field[];
  values(database: string, item: string, locale?: string): Values;
  lineFields(): Field[];
  lineValues(database: string, item: string, index: number, locale?: string): Values;
  behaviorFields(behavior: string): Field[];
  /** The arguments of a choice's effect number `index` (from 0), as written. */
  effectArguments(choice: string, index: number, locale?: string): Values;
  /** The arguments of a "behavior" event, as rolled. */
  eventArguments(event: VillageEvent, locale?: string): Values;

  /** Their paths. */
  assets(): string[];
  /** A copy of its bytes; null unless the pack was baked with --embed-assets. */
  asset(path: string): Uint8Array<ArrayBuffer> | null;
  /** The `project.id` of the add-on that it comes from; "" for the game's. */
  assetAddOn(path: string): string;
  verifyAssets(): void;

  /** An asset's path; "" if there is none. */
  background(scenario: string): string;
  /** In drawing order. */
  objects(scenario: string, locale?: string): SceneObject[];
  /** The object starts in the first. */
  states(scenario: string, object: string): State[];
  stateName(scenario: string, object: string, state: string, locale?: string): string;
  steps(scenario: string): Step[];
  message(step: Step, locale?: string): string;
  postconditions(step: Step): ObjectState[];
}

/** A `day` is a day's number, for its last board, or the `key` of a board. Left out, it is the newest board. */
export interface Village extends Closable {
  readonly pack: Pack;
  info(): VillageInfo;
  /** A number from 0 to `below` - 1. */
  roll(below: number): number;
  status(database: string, item: string): { enabled: boolean; available: boolean };
  /** Name a villager exactly when the stat is per villager. Setting clamps, and gives what was stored. */
  stat(stat: string, villager?: string | null): number;
  setStat(stat: string, value: number | bigint, villager?: string | null): number;
  setChapter(chapter: string): void;
  /** As the pack's, but a stat's name gives its value: the `speaker`'s, or that of the open conversation's. */
  format(text: string, values?: Placeholders, locale?: string, speaker?: string | null): string;

  /** By default the day after the current date, or the first date, with a weather drawn. A Date is read in local time. */
  generateDay(options?: { date?: IsoDate | Date; weather?: string }): Day;
  /** Makes the board of a later phase of today; by default the next. */
  advancePhase(phase?: string): Board;
  /** The date that the next day has, unless the game names another. */
  nextDate(): IsoDate;
  day(day?: number): Day;
  board(day?: number): Board;
  /** All the boards of that day, in order. A phase that was skipped has none. */
  boards(day?: number): Board[];
  destinations(day?: number): string[];
  /** By destination, and then by spawnpoint. */
  slots(day?: number): Slot[];
  slot(spawnpoint: string, day?: number): Slot;
  /** The choices that were made at a slot, in order. */
  madeAt(spawnpoint: string, day?: number): string[];
  /** The villagers who stand in a slot beside its own, in ID order. */
  cast(spawnpoint: string, day?: number): string[];
  /** The villagers who are present anywhere, in ID order. */
  present(day?: number): Presence[];
  /** Where a villager is on the newest board. */
  locate(villager: string): Presence;

  /** Opens a live slot, and gives the choices that it offers: none for a remark, which closes itself. */
  openSlot(spawnpoint: string): string[];
  /** Walks up to a villager who is present, and gives the choices that they offer. */
  visit(villager: string): string[];
  /** Closes a visit too. */
  closeSlot(): void;
  /** The open one, if any. */
  conversation(): Conversation | null;
  /** All the choices of its menu, so that those which are not offered can be greyed out. */
  menu(): string[];
  offers(): string[];
  /** What an offered choice could do to stats. */
  previews(choice: string): Preview[];
  /** The same, and queues a "preview" event. */
  preview(choice: string): Preview[];
  /** Takes a choice that the open conversation offers. */
  choose(choice: string): void;
  /** Makes any choice, available or not, without a speaker. */
  make(choice: string): void;
  record(choice: string): ChoiceRecord;
  /** How a choice that is per villager was made with one speaker. This record has no date. */
  speakerRecord(choice: string, villager: string): ChoiceRecord;

  startRun(scenario: string): void;
  resetRun(): void;
  leaveRun(): void;
  /** A move that matches no step is no error: see `matched`. Give the receivers nearest first. */
  click(object: string): Step;
  drag(object: string, ...receivers: string[]): Step;
  /** The state of each object of the run, in drawing order. */
  objects(): Map<string, string>;
  /** The same as the last move left them, even if its gold step went on to start another run. */
  outcome(): Map<string, string>;
  log(): Step[];
  /** Searches at most `maxStates` settings (by default a million), and past that throws "limit". */
  hint(maxStates?: number): Hint;

  takeEvent(): VillageEvent | null;
  /** Takes events until none is left; the loop's body may call the village. */
  events(): Generator<VillageEvent, void>;
  /** The "open", "visit", "line" and "choice" events of the newest board, also from before a load. Needs `transcript`. */
  transcript(): VillageEvent[];

  /** Why an opportunity is or is not on the newest board. */
  why(opportunity: string): Reason[];
  /** Why a villager is where they are on it, or is away. */
  whyVillager(villager: string): Reason[];
  /** Why an item is not available now; empty if it is. */
  obstacles(database: string, item: string): Reason[];
  /** The same as if that villager were visited, without visiting them. */
  obstaclesWith(database: string, item: string, villager: string): Reason[];
  /** The opportunities that were a candidate on the newest board, but lost their villager, cast or slots. */
  passedOver(minRank?: number): string[];

  save(): Uint8Array<ArrayBuffer>;
  /** Replaces the game with the saved one, and says what had to be fitted to the pack. */
  load(save: Save | Bytes): Finding[];
  findings(): Finding[];
  /** Plays the journal again on the side, and compares each day. */
  replay(): ReplayReport;
  /** Goes back to just after the first board of `day` (0 for the start). */
  rewind(day: number): void;
  /** Takes back the last call that changed the village. */
  undo(): void;
}

/** Joins a game's pack and add-ons into one ordinary pack. */
export interface Linker extends Closable {
  /** Add-ons apply in the order of adding. */
  add(addOn: Pack): void;
  /** Whether linking would give the pack that the game kept from an earlier time. It reads only the packs' headers. */
  isCurrent(cached: Pack): boolean;
  /** Verifies each pack, and links them. Throws "refused", and then the notes say why. */
  link(): void;
  /** The conflicts and refusals of the last linking. */
  notes(): Note[];
  /** The result as a pack of its own, which outlives the linker; and as bytes to keep. */
  openPack(): Pack;
  save(): Uint8Array<ArrayBuffer>;
}

export interface Save extends Closable {
  info(): SaveInfo;
  /** The IDs of the saved month and phase; "" where the game has none of its own. */
  time(): SaveTime;
  /** Those of the pack that it was made with, in order. */
  addOns(): AddOn[];
}
