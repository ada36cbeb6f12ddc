#!/usr/bin/env node
// The thorp command, for Node. The tool never yields, so it runs in a worker, and this thread serves what needs an
// event loop: standard input, terminals and signals.
import { MessageChannel, Worker } from "node:worker_threads";
import { services } from "./services.js";

const STACK_MIB = 32;
const STOPS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

const { port1: requests, port2: port } = new MessageChannel();
const answered = new Int32Array(new SharedArrayBuffer(4));

requests.on("message", async (/** @type {{name: keyof typeof services, args: unknown[]}} */ { name, args }) => {
  try {
    requests.postMessage({ value: await /** @type {Function} */ (services[name])(...args) });
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    requests.postMessage({ failure: { code, message } });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});

// A listener runs between requests, so Ctrl-C never leaves a file half replaced.
for (const signal of STOPS) {
  process.once(signal, () => process.kill(process.pid, signal));
}

const tool = new Worker(new URL("tool.js", import.meta.url), {
  argv: process.argv.slice(2),
  workerData: { port, answered },
  transferList: [port],
  resourceLimits: { stackSizeMb: STACK_MIB },
  // Otherwise Node would open both streams here, and make a pipe non-blocking for all who share it.
  stdout: true,
  stderr: true,
});
tool.on("error", (error) => console.error("thorp: stopped by an internal error:", error));
tool.on("exit", (status) => process.exit(status));
