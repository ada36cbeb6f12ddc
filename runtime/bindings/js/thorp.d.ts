/// <reference lib="esnext.disposable" />
/**
 * Thorp's runtime for JavaScript. Items and databases are named by their IDs. A call that the rules refuse throws
 * a ThorpError and changes nothing. A `locale` such as "fr_CA" falls back to "fr" and then to the source text.
 */
import type {
  ChoiceRecord, Database, Day, Effect, ErrorCode, Field, Filter, FilterValue, Finding, Hint, IsoDate, Item, Line, Link,
  ObjectState, Opportunity, PackInfo, Preview, Reason, ReplayReport, Requirement, Rules, SaveInfo, SceneObject, Slot,
  Stat, State, Step, Then, Values, VillageEvent, VillageInfo,
} from "./records.js";

export type * from "./records.js";

export type Bytes = ArrayBuffer | ArrayBufferView;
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
  /** Both copy the bytes, and verify them. */
  openPack(bytes: Bytes, options?: PackOptions): Pack;
  openSave(bytes: Bytes): Save;
}

export interface PackOptions {
  /** Skips verifying; for the game's own files. */
  trusted?: boolean;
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
}

export interface Closable extends Disposable {
  /** Frees its memory, which the garbage collector cannot do. Closing twice is harmless. */
  close(): void;
}

/** Closing a pack closes its villages. */
export interface Pack extends Closable {
  createVillage(options?: VillageOptions): Village;
  info(): PackInfo;
  /** Those that have a translation. */
  locales(): string[];
  databases(): Database[];

  /** Chapters come in the author's order, scenarios in menu order, and all others in ID order. */
  items(database: string): string[];
  has(database: string, item: string): boolean;
  item(database: string, item: string, locale?: string): Item;
  formerIds(database: string, item: string): string[];
  /** An opportunity's conversation, or the reply to a choice. */
  lines(database: string, item: string, locale?: string): Line[];
  links(database: string, item: string, link: Link): string[];
  rules(database: string, item: string): Rules;
  /** The values that one of its filters lets through; empty for any. */
  filter(database: string, item: string, filter: Filter): FilterValue[];
  requirements(database: string, item: string): Requirement[];

  opportunity(opportunity: string): Opportunity;
  /** The choice's `then`. */
  afterChoice(choice: string): Then;
  effects(choice: string): Effect[];
  stat(stat: string): Stat;
  /** For a month from 1 to 12. */
  weatherWeight(weather: string, month: number): number;
  isFallback(chapter: string): boolean;
  rank(opportunityType: string): number;

  /** The fields that the game declared, and an item's values for them. */
  fields(database: string): Field[];
  values(database: string, item: string, locale?: string): Values;
  behaviorFields(behavior: string): Field[];
  /** The arguments of a choice's effect number `index` (from 0), as written. */
  effectArguments(choice: string, index: number, locale?: string): Values;
  /** The arguments of a "behavior" event, as rolled. */
  eventArguments(event: VillageEvent, locale?: string): Values;

  /** Their paths. */
  assets(): string[];
  /** A copy of its bytes; null unless the pack was baked with --embed-assets. */
  asset(path: string): Uint8Array<ArrayBuffer> | null;
  verifyAssets(): void;

  /** An asset's path; "" if there is none. */
  background(scenario: string): string;
  /** In drawing order. */
  objects(scenario: string, locale?: string): SceneObject[];
  /** The object starts in the first. */
  states(scenario: string, object: string): State[];
  steps(scenario: string): Step[];
  message(step: Step, locale?: string): string;
  postconditions(step: Step): ObjectState[];
}

/** Wherever a `day` is left out, it is today. */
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

  /** By default the day after the current date, or 2026-01-01, with a weather drawn. A Date is read in local time. */
  generateDay(options?: { date?: IsoDate | Date; weather?: string }): Day;
  day(day?: number): Day;
  destinations(day?: number): string[];
  /** By destination, and then by spawnpoint. */
  slots(day?: number): Slot[];
  slot(spawnpoint: string, day?: number): Slot;
  /** The choices that were made at a slot, in order. */
  madeAt(spawnpoint: string, day?: number): string[];

  /** Opens a live slot, and gives the choices that it offers. */
  openSlot(spawnpoint: string): string[];
  closeSlot(): void;
  offers(): string[];
  /** What an offered choice could do to stats. */
  previews(choice: string): Preview[];
  /** The same, and queues a "preview" event. */
  preview(choice: string): Preview[];
  /** Answers the open slot. */
  choose(choice: string): void;
  /** Makes any choice, available or not, outside any opportunity. */
  make(choice: string): void;
  record(choice: string): ChoiceRecord;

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

  /** Why an opportunity is or is not in today's village. */
  why(opportunity: string): Reason[];
  /** Why an item is not available now; empty if it is. */
  obstacles(database: string, item: string): Reason[];
  /** The opportunities that were a candidate today, but lost their villager or their slots. */
  passedOver(minRank?: number): string[];

  save(): Uint8Array<ArrayBuffer>;
  /** Replaces the game with the saved one, and says what had to be fitted to the pack. */
  load(save: Save | Bytes): Finding[];
  findings(): Finding[];
  /** Plays the journal again on the side, and compares each day. */
  replay(): ReplayReport;
  /** Goes back to just after `day` was generated (0 for the start). */
  rewind(day: number): void;
  /** Takes back the last call that changed the village. */
  undo(): void;
}

export interface Save extends Closable {
  info(): SaveInfo;
}
