/** Thorp for Node: all of the main module, and files. A failed read or write throws Node's own error. */
import type { Linker, Pack, PackOptions, Save, Thorp, Village, WasmSource } from "./thorp.js";

export * from "./thorp.js";

/** As in the main module, but a string or a URL names a file. */
export function loadThorp(source?: WasmSource): Promise<Thorp>;

export function openPackFile(thorp: Thorp, path: string | URL, options?: PackOptions): Pack;

/** Reads `length` bytes (by default, all the rest) at `offset`, as inside an archive. */
export function openPackDescriptor(
  thorp: Thorp, descriptor: number, options?: PackOptions & { offset?: number; length?: number }): Pack;

export function openSaveFile(thorp: Thorp, path: string | URL): Save;

/** Writes beside `path`, flushes, and renames over it: a failure leaves an older save whole. */
export function writeSaveFile(village: Village, path: string): void;

/** The same for the pack that was linked. */
export function writePackFile(linker: Linker, path: string): void;
