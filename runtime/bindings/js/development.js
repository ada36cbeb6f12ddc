// The module's entry under a bundler's dev server, which may move the code away from thorp.wasm, as Vite 7's does.
// So here the bytes come as a module too, which the build writes.
import { loadThorp as loadFrom } from "./thorp.js";
import { HEX } from "./wasm-bytes.js";
/** @import * as api from "./thorp.js" */

export { ThorpError } from "./thorp.js";

function ownBytes() {
  return Uint8Array.from({ length: HEX.length / 2 }, (_, i) => parseInt(HEX.slice(2 * i, 2 * i + 2), 16));
}

/** @type {typeof api.loadThorp} */
export function loadThorp(source = ownBytes()) {
  return loadFrom(source);
}
