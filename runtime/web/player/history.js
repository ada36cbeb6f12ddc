// What has gone by: the order of boards, the village as it was when one was left, and what an undo took back.
import { ThorpError } from "../../bindings/js/thorp.js";
/** @import { Reader } from "./reader.js" */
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
 * @param {Village} village
 * @param {boolean} transcript whether it keeps one
 * @param {(copy: Village) => void} [takeBack]
 * @returns {Village | null} to be closed; null if the journal does not reach there, as after a change of content
 */
export function copyOf(village, transcript, takeBack) {
  const copy = village.pack.createVillage({ events: false, transcript });
  try {
    copy.load(village.save());
    takeBack?.(copy);
    return copy;
  } catch (error) {
    copy.close();
    if (!(error instanceof ThorpError)) {
      throw error;
    }
    return null;
  }
}

/**
 * History keeps who stood where, but neither the stats nor what was said, so a copy of the game is taken back.
 * @param {Village} village
 * @param {number} key of a board that is not the newest
 * @param {boolean} transcript
 */
export function villageAsItWas(village, key, transcript) {
  return copyOf(village, transcript, (copy) => {
    const dayAfter = village.day(key).number + 1;
    if (dayAfter <= village.info().day) {
      copy.rewind(dayAfter);
    }
    while (copy.board().key !== key) {
      copy.undo();
    }
  });
}

/**
 * Whether nothing has been done since the first morning came.
 * @param {Village} village
 */
export function isUnplayed(village) {
  const { day, scenario } = village.info();
  if (day !== 1) {
    return day === 0 && !scenario;
  }
  const before = copyOf(village, false, (copy) => copy.undo());
  const wasEmpty = before?.info().day === 0;
  before?.close();
  return wasEmpty;
}

/** @param {Village} village */
function runState(village) {
  return JSON.stringify([village.info().won, village.log().length, ...village.objects()]);
}

/**
 * The journal cannot be read, so what a call did is told from the village on each side of it.
 * @param {Reader} reader
 * @param {Village} before
 * @param {Village} after
 */
export function describeCall(reader, before, after) {
  const { pack, words: { calls } } = reader;
  const [was, is] = [before.info(), after.info()];
  if (was.day !== is.day) {
    return calls.day(is.day);
  }
  if (is.day > 0 && before.board().key !== after.board().key) {
    return calls.phase(reader.name("phases", after.board().phase ?? ""));
  }
  if (was.scenario && was.scenario === is.scenario && runState(before) !== runState(after)) {
    return calls.move;
  }
  const [wasOpen, isOpen] = [before.conversation(), after.conversation()];
  if (isOpen && (isOpen.spawnpoint !== wasOpen?.spawnpoint || isOpen.villager !== wasOpen.villager)) {
    return calls.opening;
  }
  const choice = [...(wasOpen ? before.menu() : []), ...pack.items("choices")]
    .find((id) => before.record(id).count !== after.record(id).count);
  if (choice) {
    return calls.choice(reader.answer(choice));
  }
  if (was.scenario && !is.scenario) {
    return calls.leavingRun(reader.name("scenarios", was.scenario));
  }
  return wasOpen && !isOpen ? calls.closing : calls.other;
}
