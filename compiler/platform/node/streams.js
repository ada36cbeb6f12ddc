// Blocking reads and writes, for the tool's thread.
import fs from "node:fs";
import { isatty } from "node:tty";
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { codeOf } from "./paths.js";
/** @import { services } from "./services.js" */

const RETRY_MS = 2;
/** What a shell reports of a program that SIGPIPE has ended. Node ignores that signal. */
const BROKEN_PIPE_STATUS = 141;

/**
 * Has the main thread do it, and waits.
 * @template {keyof typeof services} Name
 * @param {Name} name
 * @param {Parameters<typeof services[Name]>} args
 * @returns {Awaited<ReturnType<typeof services[Name]>>}
 */
export function ask(name, ...args) {
  /** @type {{port: import("node:worker_threads").MessagePort, answered: Int32Array}} */
  const { port, answered } = workerData;
  Atomics.store(answered, 0, 0);
  port.postMessage({ name, args });
  while (Atomics.load(answered, 0) === 0) {
    Atomics.wait(answered, 0, 0);
  }
  const { value, failure } = receiveMessageOnPort(port)?.message ?? {};
  if (failure) {
    throw Object.assign(new Error(), failure);
  }
  return value;
}

const neverSet = new Int32Array(new SharedArrayBuffer(4));

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  Atomics.wait(neverSet, 0, 0, milliseconds);
}

/** Waits on a descriptor that is non-blocking. @param {() => number} transfer */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EPIPE") {
        process.exit(BROKEN_PIPE_STATUS);
      } else if (codeOf(error) !== "EAGAIN") {
        throw error;
      }
      sleep(RETRY_MS);
    }
  }
}

/** @type {Uint8Array} What has come from standard input, and the tool has not read yet. */
let unread = new Uint8Array();

/** @param {number} milliseconds */
export function waitForInput(milliseconds) {
  return unread.length > 0 || ask("waitForInput", milliseconds);
}

/** @param {number} descriptor @param {Uint8Array} room @returns {number} how many bytes; 0 at the end */
export function read(descriptor, room) {
  if (descriptor !== 0) {
    return whenReady(() => fs.readSync(descriptor, room));
  }
  const bytes = unread.length > 0 ? unread : ask("readInput");
  room.set(bytes.subarray(0, room.length));
  unread = bytes.subarray(room.length);
  return bytes.length - unread.length;
}

/** @param {number} descriptor @param {Uint8Array} bytes */
export function write(descriptor, bytes) {
  if ((descriptor === 1 || descriptor === 2) && isatty(descriptor)) {
    ask("writeToTerminal", descriptor, new Uint8Array(bytes));
    return;
  }
  for (let done = 0; done < bytes.length;) {
    done += whenReady(() => fs.writeSync(descriptor, bytes, done));
  }
}
