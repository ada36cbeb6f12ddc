// The files of platform.h, which says what each function promises. A failure is Node's own error.
import fs from "node:fs";
import { resolve } from "node:path";
import { systemError, systemPath } from "./paths.js";
import { ask, read, sleep, write } from "./streams.js";
/** @import { BytePath } from "./paths.js" */

const READ_STEP = 64 << 10;
const WRITER_WAIT_MS = 2000;
const WRITER_STEP_MS = 10;
const { O_RDONLY, O_WRONLY, O_NONBLOCK = 0 } = fs.constants;

/** The members of host_status, in node.c. @param {BytePath} path */
export function describe(path) {
  const named = fs.lstatSync(systemPath(path), { bigint: true });
  const file = named.isSymbolicLink() ? fs.statSync(systemPath(path), { bigint: true }) : named;
  // The inode's time also catches tools that put the old modification time back.
  const modified = file.mtimeNs + 3n * file.ctimeNs;
  return [file.isFile(), file.isDirectory(), file.isFIFO(), named.isSymbolicLink(), file.size, modified, file.dev, file.ino];
}

/** @param {BytePath} path */
export function listFolder(path) {
  return Buffer.from(fs.readdirSync(systemPath(path), "latin1").map((name) => `${name}\0`).join(""), "latin1");
}

/** @param {BytePath} path */
export function absolutePath(path) {
  if (process.platform === "win32") {
    return Buffer.from(resolve(systemPath(path).toString()).replaceAll("\\", "/"));
  }
  const start = path.startsWith("/") ? "" : process.cwd().replace(/\/?$/, "/");
  return Buffer.concat([Buffer.from(start), Buffer.from(path, "latin1")]);
}

/** @template T @param {BytePath} path @param {number} flags @param {(descriptor: number) => T} use */
function withFile(path, flags, use) {
  const descriptor = fs.openSync(systemPath(path), flags);
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** @param {number} descriptor @param {number} expected only a first guess: a file may grow @param {number} limit */
function readAll(descriptor, expected, limit) {
  const pieces = [];
  for (let size = 0; expected <= limit && size <= limit;) {
    const room = Buffer.allocUnsafe(size < expected ? expected - size : READ_STEP);
    const count = read(descriptor, room);
    if (count === 0) {
      return Buffer.concat(pieces);
    }
    pieces.push(room.subarray(0, count));
    size += count;
  }
  throw systemError("EFBIG");
}

/** @param {BytePath} path @param {number} limit */
export function readFile(path, limit) {
  return withFile(path, O_RDONLY | O_NONBLOCK, (descriptor) => {
    const file = fs.fstatSync(descriptor);
    for (let waited = 0; ; waited += WRITER_STEP_MS) {
      const bytes = readAll(descriptor, file.size, limit);
      if (bytes.length > 0 || !file.isFIFO() || waited >= WRITER_WAIT_MS) {
        return bytes;
      }
      sleep(WRITER_STEP_MS);
    }
  });
}

/** The open descriptor that a path such as /dev/fd/3 or /dev/stdout stands for, or -1. @param {BytePath} path */
export function descriptorNamed(path) {
  const number = path === "/dev/stderr" ? "2" : /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  try {
    if (!number && !fs.lstatSync(systemPath(path)).isSymbolicLink()) {
      return -1;
    }
    const descriptor = Number(number ?? 1);
    const [named, open] = [fs.statSync(systemPath(path), { bigint: true }), fs.fstatSync(descriptor, { bigint: true })];
    return named.dev === open.dev && named.ino === open.ino ? descriptor : -1;
  } catch {
    return -1;
  }
}

/** @param {BytePath} path @param {Uint8Array} bytes */
export function writeFile(path, bytes) {
  const descriptor = descriptorNamed(path);
  if (descriptor >= 0) {
    write(descriptor, bytes);
  } else if (fs.statSync(systemPath(path), { throwIfNoEntry: false })?.isFile() === false) {
    withFile(path, O_WRONLY, (device) => write(device, bytes));
  } else {
    ask("replaceFile", path, new Uint8Array(bytes));
  }
}
