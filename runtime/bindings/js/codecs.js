// How each type of abi.js lies in memory, and what it is in JavaScript.
import { ENUMS, FLAGS, STRUCTS } from "./abi.js";
import { dateToParts, dateToText } from "./dates.js";
import { ThorpError } from "./error.js";
import { withJson } from "./json.js";
/** @import { Heap } from "./heap.js" */

/**
 * @typedef {object} Context What a conversion needs besides the value.
 * @property {Heap} heap
 * @property {(id: string | bigint) => bigint} hashOf
 * @property {(hash: bigint) => string} idOf
 *
 * @typedef {object} Codec
 * @property {number} size
 * @property {(context: Context, address: number) => any} read
 * @property {(context: Context, address: number, value: any) => void} write
 * @property {(context: Context, value: any) => number | bigint} [lower] for a scalar: as a call takes it
 *
 * @typedef {"Int32" | "Uint32" | "BigInt64" | "BigUint64" | "Float64"} Word
 */

const INT64_LIMIT = 2n ** 63n;

/**
 * @param {Word} word
 * @param {(raw: any, context: Context) => any} raise
 * @param {(value: any, context: Context) => number | bigint} lower
 * @returns {Codec}
 */
function scalar(word, raise = (raw) => raw, lower = (value) => value) {
  return {
    size: word.endsWith("64") ? 8 : 4,
    lower: (context, value) => lower(value, context),
    read: (context, address) => raise(context.heap.view[`get${word}`](address, true), context),
    write(context, address, value) {
      const raw = /** @type {never} */ (lower(value, context));
      context.heap.view[`set${word}`](address, raw, true);
    },
  };
}

/**
 * WebAssembly would wrap a number that does not fit, and so play on with another.
 * @param {number | bigint} min
 * @param {number | bigint} max
 */
function within(min, max) {
  return (/** @type {number | bigint} */ value) => {
    if (!(typeof value === "bigint" || Number.isInteger(value)) || value < min || value > max) {
      throw new ThorpError("argument", `expected an integer from ${min} to ${max}, but got ${value}`);
    }
    return typeof min === "bigint" ? BigInt(value) : Number(value);
  };
}

/** @param {bigint} raw the ends of whose range stand for "no bound" */
function boundToNumber(raw) {
  return raw === -INT64_LIMIT || raw === INT64_LIMIT - 1n ? Number(raw) * Infinity : Number(raw);
}

/** @param {number} first what bit 0 stands for */
function bitList(first) {
  const numbers = Array.from({ length: 32 }, (_, bit) => first + bit);
  return scalar("Uint32", (raw) => numbers.filter((_, bit) => (raw >>> bit) & 1));
}

const unsigned = scalar("Uint32", undefined, within(0, 2 ** 32 - 1));
const lowerInt64 = within(-INT64_LIMIT, INT64_LIMIT - 1n);

/** @type {Map<string, Codec>} */
const codecs = new Map(Object.entries({
  u32: unsigned,
  size: unsigned,
  sizeof: unsigned,
  pointer: unsigned,
  i32: scalar("Int32", undefined, within(-(2 ** 31), 2 ** 31 - 1)),
  bool: scalar("Uint32", Boolean, Number),
  thousandths: scalar("Uint32", (raw) => raw / 1000),
  bitsFrom0: bitList(0),
  bitsFrom1: bitList(1),
  u64: scalar("BigUint64"),
  u64Number: scalar("BigUint64", Number),
  i64: scalar("BigInt64", undefined, lowerInt64),
  i64Number: scalar("BigInt64", boundToNumber, lowerInt64),
  f64: scalar("Float64"),
  id: scalar("BigUint64", (raw, { idOf }) => (raw ? idOf(raw) : null),
    (id, { hashOf }) => (isAbsent(id) ? 0n : hashOf(id))),
  string: scalar("Uint32", undefined, (text, { heap }) => (isAbsent(text) ? 0 : heap.temporaryString(text))),
}));

/** @param {unknown} value */
function isAbsent(value) {
  return value === null || value === undefined;
}

/** @param {Record<string, number>} values */
function namesByValue(values) {
  return new Map(Object.entries(values).map(([name, value]) => [value, name]));
}

const CAUSES = namesByValue(ENUMS.cause);

/** @param {Record<string, number>} values */
function enumeration(values) {
  const names = namesByValue(values);
  return scalar("Int32", (raw) => names.get(raw), (name) => {
    if (!Object.hasOwn(values, name)) {
      throw new ThorpError("argument", `expected one of ${Object.keys(values).join(", ")}, but got ${name}`);
    }
    return values[name];
  });
}

/** @param {Record<string, number>} values */
function flagSet(values) {
  const bits = Object.entries(values);
  return scalar("Uint32", (raw) => Object.fromEntries(bits.map(([name, bit]) => [name, (raw & bit) !== 0])),
    (record) => bits.reduce((raw, [name, bit]) => (record[name] ? raw | bit : raw), 0));
}

/**
 * The structs that are not plain records in JavaScript.
 * @type {Record<string, {raise: (record: any, context: Context) => any, lower?: (value: any) => object}>}
 */
const CONVERSIONS = {
  text: { raise: ({ data, length }, { heap }) => heap.text(data, length) },
  date: { raise: dateToText, lower: dateToParts },
  object_state: { raise: (pair) => (pair.object === null ? null : pair) },
  step: { raise: (step) => (step.scenario === null ? null : step) },
  event: { raise: (event) => ({ ...event, cause: event.kind === "choice" ? CAUSES.get(event.value) : null }) },
};

/**
 * Writing takes zeroed memory, and leaves alone the members that the value lacks.
 * @param {string} structName
 * @returns {Codec}
 */
function struct(structName) {
  const { size, members } = STRUCTS[structName];
  const used = Object.entries(members).map(([name, [type, offset]]) => ({ name, type, offset, codec: codecOf(type) }));
  const conversion = CONVERSIONS[structName];
  const hasWideNumbers = used.some(({ type }) => type === "u64" || type === "i64Number");
  return {
    size,
    read(context, address) {
      const record = {};
      for (const { name, type, offset, codec } of used) {
        const value = codec.read(context, address + offset);
        Object.assign(record, type in FLAGS ? value : { [name]: value });
      }
      const raised = conversion ? conversion.raise(record, context) : record;
      return hasWideNumbers ? withJson(raised) : raised;
    },
    write(context, address, value) {
      const record = conversion?.lower?.(value) ?? value;
      for (const { name, type, offset, codec } of used) {
        const member = type === "sizeof" ? size : type in FLAGS ? record : record[name];
        if (!isAbsent(member)) {
          codec.write(context, address + offset, member);
        }
      }
    },
  };
}

/**
 * @param {string} type
 * @returns {Codec}
 */
export function codecOf(type) {
  let codec = codecs.get(type);
  if (!codec) {
    codec = type in STRUCTS ? struct(type) : type in FLAGS ? flagSet(FLAGS[type]) : enumeration(ENUMS[type]);
    codecs.set(type, codec);
  }
  return codec;
}
