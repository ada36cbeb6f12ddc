// What the page reads and keeps: its own data, files, and the browser's storage.
import { h, part } from "./dom.js";

const ARGUMENTS_AT_ONCE = 8192;

/** @param {string} text gives no bytes if it is not Base64 */
export function fromBase64(text) {
  let characters;
  try {
    characters = atob(text);
  } catch {
    return new Uint8Array();
  }
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = characters.charCodeAt(i);
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + ARGUMENTS_AT_ONCE)));
  }
  return btoa(pieces.join(""));
}

/** @param {string} id of an element that `thorp web` filled */
export function embeddedBytes(id) {
  return fromBase64(part(id).textContent ?? "");
}

/** @param {string} name Pages on disk share one storage, so each keeps to its own path. */
const storageKey = (name) => `thorp:${location.pathname}:${name}`;

/** @param {string | null} key */
export const isOwnKey = (key) => key?.startsWith(storageKey("")) ?? false;

/** @typedef {"localStorage" | "sessionStorage"} Store The second is this tab's own. */

/**
 * @param {string} name
 * @param {Store} store
 */
export function recall(name, store = "localStorage") {
  try {
    return window[store].getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Store} store
 * @returns {boolean} false if storage is off or full, and then the old value stays
 */
export function remember(name, value, store = "localStorage") {
  try {
    window[store].setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
