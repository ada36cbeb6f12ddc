// The module's entry. thorp.d.ts documents it.
import { VERSION_MAJOR, VERSION_MINOR, VERSION_PATCH } from "./abi.js";
import { ThorpError } from "./error.js";
import { formattedText } from "./format.js";
import { Library } from "./library.js";
import { Linker } from "./linker.js";
import { Pack } from "./pack.js";
import { Save } from "./save.js";
/** @import * as api from "./thorp.js" */

export { ThorpError } from "./error.js";

const ABI_VERSION = VERSION_MAJOR * 10000 + VERSION_MINOR * 100 + VERSION_PATCH;

/** @param {api.WasmSource} source */
async function compileWasm(source) {
  if (source instanceof WebAssembly.Module) {
    return source;
  }
  if (typeof source !== "string" && !(source instanceof URL)) {
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  }
  const response = await fetch(source);
  if (!response.ok) {
    throw new ThorpError("read", `cannot fetch ${source}: ${response.status} ${response.statusText}`);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {typeof api.loadThorp} */
export async function loadThorp(source = new URL("thorp.wasm", import.meta.url)) {
  const entropy = (/** @type {number} */ address, /** @type {number} */ size) => {
    crypto.getRandomValues(library.heap.bytes(address >>> 0, size));
  };
  const library = new Library(await WebAssembly.instantiate(await compileWasm(source), { thorp: { entropy } }));
  const version = library.plain("library_version");
  if (version !== ABI_VERSION) {
    throw new ThorpError("unsupported", `this module is for version ${ABI_VERSION} of thorp.wasm, not ${version}`);
  }
  return {
    version,
    hash: library.hashOf,
    format: (text, values = {}, locale) =>
      formattedText(library.heap, values, (...rest) => library.call("text_format", [0, text, locale, ...rest])),
    openPack: (bytes, options = {}) => Pack.open(library, bytes, options),
    createLinker: (game, options = {}) => new Linker(library, game, options),
    openSave: (bytes) => new Save(library, bytes),
  };
}
