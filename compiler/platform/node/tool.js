// Runs thorp.wasm. It imports the functions of node.c, and the few that Emscripten's C library needs.
import { randomFillSync } from "node:crypto";
import fs from "node:fs";
import { isatty } from "node:tty";
import { absolutePath, describe, descriptorNamed, listFolder, readFile, writeFile } from "./files.js";
import { codeOf, systemError, systemPath } from "./paths.js";
import { ask, read, sleep, waitForInput, write } from "./streams.js";

/** @typedef {Record<string, (...words: number[]) => unknown>} Imports */

/** @type {Record<string, number>} WASI's numbers, which are Emscripten's too. */
const ERRNO = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33,
  ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOTDIR: 54, ENXIO: 60, EPERM: 63, EROFS: 69, ESPIPE: 70,
};

/** @type {Uint8Array} The last answer that only the host knew the size of. */
let kept;

const view = () => new DataView(memory.buffer);
const bytesAt = (/** @type {number} */ address, /** @type {number} */ size) => Buffer.from(memory.buffer, address, size);
const wordAt = (/** @type {number} */ address) => view().getUint32(address, true);
const putWord = (/** @type {number} */ address, /** @type {number} */ word) => view().setUint32(address, word, true);

/** @param {number} address */
function pathAt(address) {
  return bytesAt(address, new Uint8Array(memory.buffer, address).indexOf(0)).toString("latin1");
}

/** @param {number} address @param {(bigint | boolean)[]} values */
function putLongs(address, values) {
  values.forEach((value, i) => view().setBigUint64(address + 8 * i, BigInt(value), true));
}

/** @param {Uint8Array} bytes @param {number} size where its size goes */
function keep(bytes, size) {
  kept = bytes;
  putWord(size, bytes.length);
}

/** The buffers of a `struct iovec` array that have room. @param {number} address @param {number} count */
function buffersAt(address, count) {
  return Array.from({ length: count }, (_, i) => bytesAt(wordAt(address + 8 * i), wordAt(address + 8 * i + 4)))
    .filter((bytes) => bytes.length > 0);
}

/** Makes each return 0, or the errno of what it throws. @param {Imports} functions @returns {Imports} */
function withErrno(functions) {
  return Object.fromEntries(Object.entries(functions).map(([name, action]) => [name, (...words) => {
    try {
      action(...words);
      return 0;
    } catch (error) {
      const code = codeOf(error);
      if (!code) {
        throw error;
      }
      return ERRNO[code] ?? ERRNO.EIO;
    }
  }]));
}

/** How WASI hands over the arguments and the environment. @param {string} name @param {string[]} texts @returns {Imports} */
function textList(name, texts) {
  const entries = texts.map((text) => Buffer.from(`${text}\0`));
  return {
    [`${name}_sizes_get`](count, size) {
      putWord(count, entries.length);
      putWord(size, Buffer.concat(entries).length);
    },
    [`${name}_get`](pointers, address) {
      entries.forEach((entry, i) => {
        putWord(pointers + 4 * i, address);
        address += entry.copy(bytesAt(address, entry.length));
      });
    },
  };
}

/** @type {Imports} */
const thorp = {
  ...withErrno({
    stat: (path, status) => putLongs(status, describe(pathAt(path))),
    listFolder: (path, size) => keep(listFolder(pathAt(path)), size),
    makeFolder: (path) => fs.mkdirSync(systemPath(pathAt(path))),
    absolutePath: (path, size) => keep(absolutePath(pathAt(path)), size),
    open: (path, descriptor) => putWord(descriptor, fs.openSync(systemPath(pathAt(path)), "r")),
    readFile: (path, limit, size) => keep(readFile(pathAt(path), limit >>> 0), size),
    writeFile: (path, bytes, size) => writeFile(pathAt(path), bytesAt(bytes, size)),
    readInput: (bytes, most, count) => putWord(count, read(0, bytesAt(bytes, most))),
  }),
  take: (address) => bytesAt(address, kept.length).set(kept),
  descriptorNamed: (path) => descriptorNamed(pathAt(path)),
  isTerminal: isatty,
  terminalWidth: (descriptor) => (isatty(descriptor) ? ask("terminalWidth", descriptor) : 0),
  milliseconds: () => performance.now(),
  sleep,
  waitForInput,
};

const wasi = withErrno({
  ...textList("args", ["thorp", ...process.argv.slice(2)]),
  ...textList("environ", Object.entries(process.env).map(([name, value]) => `${name}=${value}`)),
  clock_time_get: (_clock, _precision, time) => putLongs(time, [BigInt(Date.now()) * 1_000_000n]),
  fd_close: (descriptor) => fs.closeSync(descriptor),
  fd_read: (descriptor, buffers, count, size) => putWord(size, read(descriptor, buffersAt(buffers, count)[0])),
  fd_seek() {
    throw systemError("ESPIPE");
  },
  fd_write(descriptor, buffers, count, size) {
    const bytes = Buffer.concat(buffersAt(buffers, count));
    write(descriptor, bytes);
    putWord(size, bytes.length);
  },
  proc_exit: (status) => process.exit(status),
});

const env = withErrno({
  emscripten_notify_memory_growth() {},
  getentropy: (bytes, size) => randomFillSync(bytesAt(bytes, size)),
});

const compiled = new WebAssembly.Module(fs.readFileSync(new URL("thorp.wasm", import.meta.url)));
const { exports } = new WebAssembly.Instance(compiled, { thorp, env, wasi_snapshot_preview1: wasi });
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
/** @type {() => void} */ (exports._start)();
