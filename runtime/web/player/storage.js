// What the page reads and keeps: its own data, files, and the browser's storage.
import { h, part } from "./dom.js";

/** @param {string} text */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = characters.charCodeAt(i);
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} id of an element that `thorp web` filled */
export function embeddedBytes(id) {
  return fromBase64(part(id).textContent ?? "");
}

/** @param {string} name Pages on disk share one storage, so each keeps to its own path. */
const storageKey = (name) => `thorp:${location.pathname}:${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    // Where the new value does not fit, a stale one must not come back in its place.
    localStorage.removeItem(storageKey(name));
    localStorage.setItem(storageKey(name), value);
  } catch {
    // Storage is off or full. The game plays on, and can still be saved to a file.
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
