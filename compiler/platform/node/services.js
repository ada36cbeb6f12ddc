// What the main thread does for the tool, which waits for each answer.
import { replaceFile } from "./replace.js";

/** @type {AsyncIterator<Uint8Array> | undefined} */
let input;
/** @type {Promise<IteratorResult<Uint8Array>> | undefined} */
let nextInput;

/** Standard input is left alone until the tool asks for it. */
function peekInput() {
  input ??= process.stdin[Symbol.asyncIterator]();
  return nextInput ??= input.next();
}

/** Node's streams know how a Windows console takes UTF-8 and colours. @param {number} descriptor */
function terminal(descriptor) {
  return descriptor === 2 ? process.stderr : process.stdout;
}

export const services = {
  replaceFile,

  /** @param {number} milliseconds @returns {Promise<boolean>} */
  waitForInput: (milliseconds) => new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const ready = () => {
      clearTimeout(timer);
      resolve(true);
    };
    peekInput().then(ready, ready);
  }),

  /** @returns {Promise<Uint8Array>} empty at the end */
  async readInput() {
    const next = peekInput();
    nextInput = undefined;
    return (await next).value ?? new Uint8Array();
  },

  /** @param {number} descriptor @param {Uint8Array} bytes @returns {Promise<unknown>} */
  writeToTerminal: (descriptor, bytes) => new Promise((resolve) => terminal(descriptor).write(bytes, resolve)),

  /** @param {number} descriptor */
  terminalWidth: (descriptor) => terminal(descriptor).columns,
};
