/**
 * The plain records that the runtime gives. An absent ID is null, and absent text is "". Most are the structs of
 * thorp.h as they stand; those that the module reshapes are declared here.
 */
import type * as structs from "./structs.js";

export type * from "./structs.js";

/**
 * "2026-08-13", or "2026-08-13T07:30:00.000" where the game gave a time of day. It is in the pack's calendar, where
 * "0001-13-30" may be a date.
 */
export type IsoDate = string;

export interface Item { id: string; name: string; text: string }

export interface Requirement extends Omit<structs.Requirement, "choiceCount"> {
  choices: string[];
}

/** An entry of `requires` at any depth. */
export interface Clause extends Omit<structs.Requirement, "choiceCount"> {
  /** The choices, condition, villagers or destinations that it names, as its quantity implies. */
  items: string[];
  /** The clauses of an "any", an "all" or a "not". */
  parts: number[];
}

export interface VillageEvent extends structs.VillageEvent {
  /** Why a "choice" was made; null for other kinds. */
  cause: structs.Cause | null;
}

/** A bigint only where a number would not be exact. */
export type Integer = number | bigint;

/** A reference is its ID, an asset its path, and an argument's range `{low, high}`. */
export type Scalar = Integer | boolean | string | { low: Integer; high: Integer };

export type Values = Record<string, Scalar | Scalar[] | null>;

export interface ReplayReport extends structs.ReplayReport {
  result: "ok" | "diverged" | "noJournal";
}
