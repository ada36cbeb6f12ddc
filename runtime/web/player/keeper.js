// The game that the browser keeps. All tabs of a page share it, and none writes over a game that it has not taken up.
import { fromBase64, recall, remember, toBase64 } from "./storage.js";

export class Keeper {
  /** False while the browser refuses to hold the game as it stands. */
  isKeeping = true;
  /** @type {string | null} The kept game that this tab's goes on from. */
  #known = null;

  /** Saves that would have been written over, oldest first, as Base64. */
  get setAside() {
    return recall("aside")?.split(" ").filter(Boolean) ?? [];
  }

  /** @param {string} save one of those */
  discard(save) {
    remember("aside", this.setAside.filter((other) => other !== save).join(" "));
  }

  /** @returns {string | null} a kept game that this tab has neither written nor taken up */
  #stranger() {
    const kept = recall("game");
    return kept === this.#known ? null : kept;
  }

  /**
   * Offers such a game, unless this tab's own would be lost for it.
   * @param {(bytes: Uint8Array) => boolean} takeUp says whether it did
   */
  offer(takeUp) {
    const stranger = this.#stranger();
    if (stranger && this.isKeeping && takeUp(fromBase64(stranger))) {
      this.#known = stranger;
    }
  }

  /** @param {Uint8Array} bytes */
  keep(bytes) {
    const save = toBase64(bytes);
    const stranger = this.#stranger();
    if (save === this.#known && recall("game") !== null) {
      this.isKeeping = true;
      return;
    }
    const isSafe = !stranger || remember("aside", [...new Set([...this.setAside, stranger])].join(" "));
    this.isKeeping = isSafe && remember("game", save);
    if (this.isKeeping) {
      this.#known = save;
    }
  }
}
