// Files, for Node: what thorp.h's functions on paths and descriptors do where there is an operating system.
import { randomUUID, webcrypto } from "node:crypto";
import { closeSync, fstatSync, fsyncSync, openSync, readFileSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { loadThorp as loadFrom } from "./thorp.js";
/** @import * as api from "./node.js" */

export { ThorpError } from "./thorp.js";

// Node 18 keeps it out of the global scope.
globalThis.crypto ??= /** @type {Crypto} */ (webcrypto);

/** @type {typeof api.loadThorp} */
export async function loadThorp(source = new URL("thorp.wasm", import.meta.url)) {
  return loadFrom(typeof source === "string" || source instanceof URL ? readFileSync(source) : source);
}

/** @type {typeof api.openPackFile} */
export function openPackFile(thorp, path, options) {
  return thorp.openPack(readFileSync(path), options);
}

/** @type {typeof api.openPackDescriptor} */
export function openPackDescriptor(thorp, descriptor, { offset = 0, length = 0, ...options } = {}) {
  const bytes = new Uint8Array(length || Math.max(fstatSync(descriptor).size - offset, 0));
  return thorp.openPack(bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset)), options);
}

/** @type {typeof api.openSaveFile} */
export function openSaveFile(thorp, path) {
  return thorp.openSave(readFileSync(path));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function replaceFile(path, bytes) {
  const aside = `${path}.${randomUUID()}.tmp`;
  const descriptor = openSync(aside, "wx");
  try {
    try {
      writeFileSync(descriptor, bytes);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(aside, path);
  } finally {
    rmSync(aside, { force: true });
  }
}

/** @type {typeof api.writeSaveFile} */
export function writeSaveFile(village, path) {
  replaceFile(path, village.save());
}

/** @type {typeof api.writePackFile} */
export function writePackFile(linker, path) {
  replaceFile(path, linker.save());
}
