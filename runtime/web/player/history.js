// Boards gone by: their order, and the village as it was when one of them was left.
import { ThorpError } from "../../bindings/js/thorp.js";
/** @import { Village } from "../../bindings/js/thorp.js" */

/**
 * @param {Village} village
 * @param {number} key of a board
 * @returns {{earlier?: number, later?: number}} the keys of those that there are
 */
export function neighbouringBoards(village, key) {
  const { day: today, firstDay } = village.info();
  const { number } = village.day(key);
  const keys = [number - 1, number, number + 1].filter((day) => day >= firstDay && day <= today)
    .flatMap((day) => village.boards(day)).map((board) => board.key);
  return { earlier: keys[keys.indexOf(key) - 1], later: keys[keys.indexOf(key) + 1] };
}

/**
 * History keeps who stood where, but neither the stats nor what was said, so a copy of the game is taken back.
 * @param {Village} village
 * @param {number} key of a board that is not the newest
 * @param {boolean} transcript whether the village keeps one
 * @returns {Village | null} to be closed; null if the journal does not reach there, as after a change of content
 */
export function villageAsItWas(village, key, transcript) {
  const copy = village.pack.createVillage({ events: false, transcript });
  try {
    copy.load(village.save());
    const dayAfter = village.day(key).number + 1;
    if (dayAfter <= village.info().day) {
      copy.rewind(dayAfter);
    }
    while (copy.board().key !== key) {
      copy.undo();
    }
    return copy;
  } catch (error) {
    copy.close();
    if (!(error instanceof ThorpError)) {
      throw error;
    }
    return null;
  }
}
