// Replaces a file whole or not at all, as the runtime's th_platform_write_file does.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { isAbsolute } from "node:path";
import { codeOf, systemError, systemPath } from "./paths.js";
/** @import { BytePath } from "./paths.js" */

const MAX_LINKS = 40;
const MAX_OLD_FILES = 1000;
const IS_WINDOWS = process.platform === "win32";

/** @param {BytePath} path @param {BytePath} name */
function beside(path, name) {
  return path.replace(IS_WINDOWS ? /[^/\\:]*$/ : /[^/]*$/, () => name);
}

/** Also follows a link to a file that is not there yet. @param {BytePath} path */
function followLinks(path) {
  for (let count = 0; count < MAX_LINKS; count++) {
    if (!fs.lstatSync(systemPath(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
      return path;
    }
    const link = fs.readlinkSync(systemPath(path), "latin1");
    path = isAbsolute(link) ? link : beside(path, link);
  }
  throw systemError("ELOOP");
}

/** @param {() => void} action */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** As far as the user may. Another group than the old one gets no more than everybody has.
 * @param {number} descriptor @param {fs.Stats} old */
function copyPermissions(descriptor, { uid, gid, mode }) {
  const hasGroup = [uid, -1].some((owner) => succeeds(() => fs.fchownSync(descriptor, owner, gid)));
  succeeds(() => fs.fchmodSync(descriptor, (hasGroup ? mode : mode & (~0o070 | (mode & 0o007) << 3)) & 0o777));
}

/** @param {BytePath} from @param {BytePath} to */
function rename(from, to) {
  fs.renameSync(systemPath(from), systemPath(to));
}

/** Windows lets a file that a game has mapped be renamed, but not replaced. @param {BytePath} target */
function moveAway(target) {
  for (let number = 0; number < MAX_OLD_FILES; number++) {
    const old = beside(target, `.thorp-${number}.old`);
    if (succeeds(() => rename(target, old))) {
      return old;
    }
  }
  return null;
}

/** @param {BytePath} aside @param {BytePath} target */
function putInPlace(aside, target) {
  try {
    rename(aside, target);
  } catch (error) {
    const old = IS_WINDOWS && codeOf(error) === "EPERM" && moveAway(target);
    if (!old) {
      throw error;
    }
    if (!succeeds(() => rename(aside, target))) {
      rename(old, target);
      throw error;
    }
    succeeds(() => fs.unlinkSync(systemPath(old)));
  }
}

/** @param {BytePath} path @param {Uint8Array} bytes */
export function replaceFile(path, bytes) {
  const old = fs.statSync(systemPath(path), { throwIfNoEntry: false });
  const target = followLinks(path);
  const aside = beside(target, `.thorp-${randomBytes(8).toString("hex")}.tmp`);
  const descriptor = fs.openSync(systemPath(aside), "wx", old ? 0o600 : 0o666);
  try {
    try {
      if (old) {
        copyPermissions(descriptor, old);
      }
      fs.writeFileSync(descriptor, bytes);
    } finally {
      fs.closeSync(descriptor);
    }
    putInPlace(aside, target);
  } catch (error) {
    succeeds(() => fs.unlinkSync(systemPath(aside)));
    throw error;
  }
  // The rename dates the folder, and a build must not find that newer than its output.
  const now = (Date.now() + 1) / 1000;
  succeeds(() => fs.utimesSync(systemPath(target), now, now));
}
