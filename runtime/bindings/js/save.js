// A save that has been verified. thorp.d.ts documents each method.
import { ThorpError } from "./error.js";
import { DISPOSE, Handle } from "./handle.js";
import { asBytes } from "./heap.js";
/** @import { Library } from "./library.js" */
/** @import * as api from "./thorp.js" */

/** @implements {api.Save} */
export class Save {
  #handle;

  /**
   * @param {Library} library
   * @param {api.Bytes} source
   */
  constructor(library, source) {
    const bytes = asBytes(source);
    const address = library.heap.scoped(
      () => library.call("save_open_memory", [library.heap.temporaryCopy(bytes), bytes.length, 0]));
    this.#handle = new Handle(library, address, "save_close");
  }

  /** @type {api.Save["info"]} */
  info() {
    return this.#handle.call("save_describe");
  }

  /** @type {api.Save["time"]} */
  time() {
    return this.#handle.call("save_describe_time");
  }

  /** @type {api.Save["addOns"]} */
  addOns() {
    return this.#handle.call("save_list_add_ons");
  }

  close() {
    this.#handle.close();
  }

  [DISPOSE]() {
    this.close();
  }

  /**
   * @param {Handle} village
   * @param {api.Save | api.Bytes} source
   */
  static loadInto(village, source) {
    const save = source instanceof Save ? source : new Save(village.library, /** @type {api.Bytes} */ (source));
    try {
      if (save.#handle.library !== village.library) {
        throw new ThorpError("argument", "the save was opened by another instance of the runtime");
      }
      village.call("village_load", save.#handle.address);
    } finally {
      if (save !== source) {
        save.close();
      }
    }
  }
}
