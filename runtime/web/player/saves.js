// What the tester is told of a save, and saves as files.
import { ThorpError } from "../../bindings/js/thorp.js";
import { download } from "./storage.js";
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @returns null if they are no save that this release reads
 */
export function saveInfo({ thorp }, bytes) {
  try {
    const save = thorp.openSave(bytes);
    const info = save.info();
    save.close();
    return info;
  } catch (error) {
    if (!(error instanceof ThorpError)) {
      throw error;
    }
    return null;
  }
}

/**
 * @param {Game} game
 * @param {Uint8Array} bytes of a save that has been loaded
 * @returns {string[]} the add-ons that it was made with, and that the pack lacks
 */
export function absentAddOns({ thorp, pack }, bytes) {
  const save = thorp.openSave(bytes);
  const saved = save.addOns().map(({ project }) => project);
  save.close();
  return saved.filter((id) => !pack.addOns().some(({ project }) => project === id));
}

/**
 * @param {Game} game
 * @param {Uint8Array} bytes that a load refused
 * @param {ThorpError} error
 */
export function refusalText(game, bytes, { code }) {
  const { words } = game.reader;
  const { project = "", chapter = "" } = saveInfo(game, bytes) ?? {};
  switch (code) {
    case "otherProject":
      return words.otherProject(project, game.pack.info().project);
    case "chapterGone":
      return words.chapterGone(chapter);
    case "wrongFile":
    case "truncated":
    case "damaged":
    case "newer":
      return words.faults[code];
    default:
      return words.faults.other;
  }
}

/**
 * @param {Game} game
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function downloadSave(game, bytes) {
  const { project = "", day = 0 } = saveInfo(game, bytes) ?? {};
  download(`${project || "game"}-day-${day}.save`, bytes);
}
