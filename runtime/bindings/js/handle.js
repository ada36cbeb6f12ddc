// What a pack, a village, a save and a linker have in common: a pointer into the module, until it is closed.
import { ThorpError } from "./error.js";
/** @import { FunctionName, IdFinder, Library } from "./library.js" */

export class Handle {
  #address;
  #closer;

  /**
   * @param {Library} library
   * @param {number} address
   * @param {string} closer the function that ends it
   */
  constructor(library, address, closer) {
    this.library = library;
    this.#address = address;
    this.#closer = closer;
    /** @type {IdFinder | undefined} */
    this.idOf = undefined;
  }

  get address() {
    if (this.#address === 0) {
      throw new ThorpError("argument", "it has been closed");
    }
    return this.#address;
  }

  /**
   * Calls a function whose first parameter is this handle.
   * @param {FunctionName} name
   * @param {unknown[]} args
   */
  call(name, ...args) {
    return this.library.call(name, [this.address, ...args], this.idOf);
  }

  /**
   * @param {FunctionName} name
   * @param {unknown[]} args
   */
  attempt(name, ...args) {
    return this.library.attempt(name, [this.address, ...args], this.idOf);
  }

  /**
   * Asks for the size, and then for the bytes.
   * @param {FunctionName} name of a function that writes a file into memory
   */
  bytesFrom(name) {
    const { heap } = this.library;
    const size = this.call(name, 0, 0);
    return heap.scoped(() => {
      const address = heap.temporary(size);
      this.call(name, address, size);
      return heap.bytes(address, size).slice();
    });
  }

  /** Returns whether it was open. */
  close() {
    const wasOpen = this.#address !== 0;
    this.library.plain(this.#closer, this.#address);
    this.#address = 0;
    return wasOpen;
  }
}

/** @type {typeof Symbol.dispose} What `using` calls, where the language has it. */
export const DISPOSE = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/**
 * Finds the text of hashes. A hash stands for the same text in every database, so the first that has it will do.
 * @param {Library} library
 * @param {string[]} databases
 * @param {(database: string, hash: bigint) => string} lookUp gives "" where the database lacks the item
 * @returns {IdFinder}
 */
export function idFinder(library, databases, lookUp) {
  const known = new Map(databases.map((name) => [library.hashOf(name), name]));
  return (hash) => {
    for (let i = 0; i < databases.length && !known.has(hash); i++) {
      const id = lookUp(databases[i], hash);
      if (id) {
        known.set(hash, id);
      }
    }
    return known.get(hash) ?? `#${hash.toString(16)}`;
  };
}
