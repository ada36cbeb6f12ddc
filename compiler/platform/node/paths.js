// A name on disk need not be UTF-8, so the host keeps a path as its bytes, one to a character.
import { isUtf8 } from "node:buffer";

/** @typedef {string} BytePath */

/** As Node's functions take it. Only text gets their help with long paths on Windows. @param {BytePath} path */
export function systemPath(path) {
  const bytes = Buffer.from(path, "latin1");
  return isUtf8(bytes) ? bytes.toString() : bytes;
}

/** An error as Node's own functions throw it. @param {string} code such as "EFBIG" */
export function systemError(code) {
  return Object.assign(new Error(code), { code });
}

/** @param {unknown} error */
export function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
