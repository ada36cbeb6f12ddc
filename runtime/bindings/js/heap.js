// The WebAssembly module's memory, seen from JavaScript.
import { ThorpError } from "./error.js";

/** @typedef {{address: number, size: number}} Block */

const textEncoder = new TextEncoder();
const textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Heap {
  #memory;
  #reallocate;
  #view;
  /** @type {Block[]} */
  #temporaries = [];

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#reallocate = /** @type {(...words: number[]) => number} */ (exports.thorp_wasm_reallocate);
    this.#view = new DataView(this.#memory.buffer);
  }

  /** Growing the memory replaces its buffer, so no view may be kept across a call. */
  get view() {
    if (this.#view.buffer !== this.#memory.buffer) {
      this.#view = new DataView(this.#memory.buffer);
    }
    return this.#view;
  }

  /**
   * @param {number} address
   * @param {number} [size] by default, all the rest
   */
  bytes(address, size) {
    return new Uint8Array(this.#memory.buffer, address, size);
  }

  /**
   * @param {number} address
   * @param {number} length by default, up to the NUL
   */
  text(address, length = this.bytes(address).indexOf(0)) {
    return textDecoder.decode(this.bytes(address, length));
  }

  /**
   * @param {number} wanted bytes, which start as zeroes
   * @returns {Block}
   */
  allocate(wanted) {
    const size = Math.max(wanted, 1);
    const address = size < 2 ** 32 ? this.#reallocate(0, 0, size) >>> 0 : 0;
    if (address === 0) {
      throw new ThorpError("memory", `there is no memory for ${size} bytes`);
    }
    this.bytes(address, size).fill(0);
    return { address, size };
  }

  /** @param {Block} block */
  free({ address, size }) {
    this.#reallocate(address, size, 0);
  }

  /**
   * Runs `work`, and frees the temporaries that it made.
   * @template T
   * @param {() => T} work
   */
  scoped(work) {
    const mark = this.#temporaries.length;
    try {
      return work();
    } finally {
      this.#temporaries.splice(mark).forEach((block) => this.free(block));
    }
  }

  /** @param {number} size */
  temporary(size) {
    const block = this.allocate(size);
    this.#temporaries.push(block);
    return block.address;
  }

  /** @param {Uint8Array} bytes are followed by a NUL */
  temporaryCopy(bytes) {
    const address = this.temporary(bytes.length + 1);
    this.bytes(address).set(bytes);
    return address;
  }

  /** @param {string} text */
  temporaryString(text) {
    if (typeof text !== "string" || text.includes("\0")) {
      throw new ThorpError("argument", `expected text without a NUL, but got ${JSON.stringify(String(text))}`);
    }
    return this.temporaryCopy(textEncoder.encode(text));
  }
}

/** @param {ArrayBuffer | ArrayBufferView} source */
export function asBytes(source) {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (typeof source?.byteLength !== "number") {
    throw new ThorpError("argument", "expected bytes: an ArrayBuffer or a view of one");
  }
  return new Uint8Array(source);
}
