// Linking add-ons to a game's pack. thorp.d.ts documents each method.
import { DISPOSE, Handle } from "./handle.js";
import { Pack } from "./pack.js";
/** @import { Library } from "./library.js" */
/** @import * as api from "./thorp.js" */

/** @implements {api.Linker} */
export class Linker {
  #handle;
  /** @type {(() => void)[]} Each makes a pack forget this linker. */
  #releases = [];

  /**
   * @param {Library} library
   * @param {api.Pack} game
   * @param {api.LinkerOptions} options
   */
  constructor(library, game, { skipRefused }) {
    const address = library.call("linker_create", [Pack.addressOf(game, library), { skipRefused }]);
    this.#handle = new Handle(library, address, "linker_destroy");
    this.#releases.push(Pack.closeWith(game, this));
  }

  /** @type {api.Linker["add"]} */
  add(addOn) {
    this.#handle.call("linker_add", Pack.addressOf(addOn, this.#handle.library));
    this.#releases.push(Pack.closeWith(addOn, this));
  }

  /** @type {api.Linker["isCurrent"]} */
  isCurrent(cached) {
    return this.#handle.call("linker_check_cache", Pack.addressOf(cached, this.#handle.library));
  }

  link() {
    this.#handle.call("linker_link");
  }

  /** @type {api.Linker["notes"]} */
  notes() {
    return this.#handle.call("linker_list_notes");
  }

  /** @type {api.Linker["openPack"]} */
  openPack() {
    return new Pack(this.#handle.library, this.#handle.call("linker_open_pack"));
  }

  /** @type {api.Linker["save"]} */
  save() {
    return this.#handle.bytesFrom("linker_save_memory");
  }

  close() {
    this.#handle.close();
    this.#releases.splice(0).forEach((release) => release());
  }

  [DISPOSE]() {
    this.close();
  }
}
