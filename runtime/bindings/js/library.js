// Calls into one instance of the WebAssembly module.
import { ENUMS, FUNCTIONS } from "./abi.js";
import { codecOf } from "./codecs.js";
import { ThorpError } from "./error.js";
import { Heap } from "./heap.js";
/** @import { Context } from "./codecs.js" */
/** @import { ErrorCode } from "./thorp.js" */

/**
 * @typedef {keyof typeof FUNCTIONS} FunctionName
 * @typedef {ErrorCode | "ok" | "noEvent"} Result
 * @typedef {(hash: bigint) => string} IdFinder
 */

const HASHES_KEPT = 50_000;
const RESULT_CODES = ENUMS.result_code;
const RESULT_NAMES = new Map(Object.entries(RESULT_CODES).map(([name, code]) => [code, /** @type {Result} */ (name)]));

/** @param {string} signature */
function parseSignature(signature) {
  return signature.split(" ").filter(Boolean).map((word) => {
    const [type, role = "value"] = word.split(":").reverse();
    return { role, type, codec: codecOf(type) };
  });
}

const SIGNATURES = new Map(Object.entries(FUNCTIONS).map(([name, text]) => [name, parseSignature(text)]));

/**
 * @param {Context} context
 * @param {ReturnType<typeof parseSignature>[number]} parameter
 * @param {any} value
 * @returns {(number | bigint)[]}
 */
function lowerArgument(context, { role, codec }, value) {
  if (codec.lower && role === "value") {
    return [codec.lower(context, value)];
  }
  if (!value) {
    return role === "array" ? [0, 0] : [0];
  }
  const entries = role === "array" ? [...value] : [value];
  const address = context.heap.temporary(codec.size * entries.length);
  entries.forEach((entry, i) => codec.write(context, address + i * codec.size, entry));
  return role === "array" ? [address, entries.length] : [address];
}

export class Library {
  #exports;
  /** @type {Map<string, bigint>} */
  #hashes = new Map();

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#exports = /** @type {Record<string, (...words: (number | bigint)[]) => any>} */ (exports);
    this.heap = new Heap(exports);
  }

  /**
   * A call with nothing converted.
   * @param {string} name
   * @param {(number | bigint)[]} words
   */
  plain(name, ...words) {
    return this.#exports[`thorp_${name}`](...words);
  }

  /** @param {string | bigint} id its text, or its hash already */
  hashOf = (id) => {
    if (typeof id === "bigint") {
      return id;
    }
    let hash = this.#hashes.get(id);
    if (hash === undefined) {
      const text = typeof id === "string" ? id.normalize("NFC") : id;
      hash = this.heap.scoped(() => BigInt.asUintN(64, this.plain("id_hash", this.heap.temporaryString(text))));
      if (this.#hashes.size === HASHES_KEPT) {
        this.#hashes.clear();
      }
      this.#hashes.set(id, hash);
    }
    return hash;
  };

  /**
   * @param {Result} result
   * @param {unknown[]} args
   */
  failure(result, args) {
    const sentence = this.heap.text(this.plain("result_text", RESULT_CODES[result]));
    const named = args.flat().filter((arg) => typeof arg === "string").map((arg) => JSON.stringify(arg));
    const code = /** @type {ErrorCode} */ (result);
    return new ThorpError(code, named.length > 0 ? `${sentence} (${named.join(", ")})` : sentence);
  }

  /**
   * Calls a function of abi.js with its inputs, and gives its result and its output: an array, if it has several.
   * @param {FunctionName} name
   * @param {unknown[]} args
   * @param {IdFinder} idOf
   * @returns {{result: Result, output: any}}
   */
  attempt(name, args, idOf = String) {
    const context = { heap: this.heap, hashOf: this.hashOf, idOf };
    const parameters = SIGNATURES.get(name) ?? [];
    const list = parameters.find(({ role }) => role === "list");
    return this.heap.scoped(() => {
      const inputs = [...args];
      /** @type {(() => unknown)[]} */
      const readers = [];
      const words = parameters.filter((parameter) => parameter !== list).flatMap((parameter) => {
        if (parameter.role !== "out") {
          return lowerArgument(context, parameter, inputs.shift());
        }
        const address = this.heap.temporary(parameter.codec.size);
        readers.push(() => parameter.codec.read(context, address));
        return [address];
      });
      const run = (/** @type {number[]} */ ...listWords) =>
        /** @type {Result} */ (RESULT_NAMES.get(this.plain(name, ...words, ...listWords)));
      const { result, entries } = list ? this.#list(context, list.codec, run) : { result: run(), entries: null };
      const outputs = [...readers.map((read) => read()), ...(entries ? [entries] : [])];
      return { result, output: outputs.length > 1 ? outputs : outputs[0] };
    });
  }

  /**
   * The same, but a failure is thrown.
   * @param {FunctionName} name
   * @param {unknown[]} args
   * @param {IdFinder} [idOf]
   */
  call(name, args, idOf) {
    const { result, output } = this.attempt(name, args, idOf);
    if (RESULT_CODES[result] < 0) {
      throw this.failure(result, args);
    }
    return result === "ok" ? output : null;
  }

  /**
   * Asks for the length, and then for the entries.
   * @param {Context} context
   * @param {import("./codecs.js").Codec} codec
   * @param {(...outputs: number[]) => Result} run
   */
  #list(context, codec, run) {
    const count = this.heap.temporary(4);
    const measured = run(0, 0, count);
    const length = this.heap.view.getUint32(count, true);
    if (measured !== "ok" || length === 0) {
      return { result: measured, entries: [] };
    }
    const address = this.heap.temporary(length * codec.size);
    const result = run(address, length, count);
    return { result, entries: Array.from({ length }, (_, i) => codec.read(context, address + i * codec.size)) };
  }
}
