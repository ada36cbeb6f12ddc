// Playing a village. thorp.d.ts documents each method.
import { TODAY } from "./abi.js";
import { formattedText } from "./format.js";
import { DISPOSE, idFinder } from "./handle.js";
import { withJson } from "./json.js";
import { Save } from "./save.js";
/** @import { Handle } from "./handle.js" */
/** @import * as api from "./thorp.js" */

const LOWEST_RANK = -(2 ** 31);

/** @param {api.ObjectState[]} pairs */
function statesByObject(pairs) {
  return withJson(new Map(pairs.map(({ object, state }) => [object, state])));
}

/** @implements {api.Village} */
export class Village {
  #handle;
  #onClose;

  /**
   * @param {api.Pack} pack
   * @param {Handle} handle
   * @param {() => void} onClose
   */
  constructor(pack, handle, onClose) {
    this.pack = pack;
    this.#handle = handle;
    this.#onClose = onClose;
    handle.idOf = idFinder(handle.library, pack.databases().map(({ name }) => name),
      (database, hash) => handle.attempt("village_read_id", database, hash).output);
  }

  close() {
    this.#handle.close();
    this.#onClose();
  }

  [DISPOSE]() {
    this.close();
  }

  /** @type {api.Village["info"]} */
  info() {
    return this.#handle.call("village_describe");
  }

  /** @type {api.Village["roll"]} */
  roll(below) {
    return this.#handle.call("village_roll", below);
  }

  /** @type {api.Village["status"]} */
  status(database, item) {
    return this.#handle.call("item_read_status", database, item);
  }

  /** @type {api.Village["stat"]} */
  stat(stat, villager) {
    return this.#handle.call("stat_read", stat, villager);
  }

  /** @type {api.Village["setStat"]} */
  setStat(stat, value, villager) {
    return this.#handle.call("stat_set", stat, villager, value);
  }

  /** @type {api.Village["setChapter"]} */
  setChapter(chapter) {
    this.#handle.call("chapter_set", chapter);
  }

  /** @type {api.Village["format"]} */
  format(text, values = {}, locale, speaker) {
    return formattedText(this.#handle.library.heap, values,
      (...rest) => this.#handle.call("village_format_text", text, locale, speaker, ...rest));
  }

  /** @type {api.Village["generateDay"]} */
  generateDay(options = {}) {
    this.#handle.call("day_generate", options);
    return this.day();
  }

  /** @type {api.Village["advancePhase"]} */
  advancePhase(phase) {
    this.#handle.call("phase_advance", phase);
    return this.board();
  }

  /** @type {api.Village["nextDate"]} */
  nextDate() {
    return this.#handle.call("village_read_next_date");
  }

  /** @type {api.Village["day"]} */
  day(day = TODAY) {
    return this.#handle.call("day_describe", day);
  }

  /** @type {api.Village["board"]} */
  board(day = TODAY) {
    return this.#handle.call("day_describe_board", day);
  }

  /** @type {api.Village["boards"]} */
  boards(day = TODAY) {
    return this.#handle.call("day_list_boards", day);
  }

  /** @type {api.Village["destinations"]} */
  destinations(day = TODAY) {
    return this.#handle.call("day_list_destinations", day);
  }

  /** @type {api.Village["slots"]} */
  slots(day = TODAY) {
    return this.#handle.call("day_list_slots", day);
  }

  /** @type {api.Village["slot"]} */
  slot(spawnpoint, day = TODAY) {
    return this.#handle.call("slot_describe", day, spawnpoint);
  }

  /** @type {api.Village["madeAt"]} */
  madeAt(spawnpoint, day = TODAY) {
    return this.#handle.call("slot_list_made", day, spawnpoint);
  }

  /** @type {api.Village["cast"]} */
  cast(spawnpoint, day = TODAY) {
    return this.#handle.call("slot_list_cast", day, spawnpoint);
  }

  /** @type {api.Village["present"]} */
  present(day = TODAY) {
    return this.#handle.call("day_list_present", day);
  }

  /** @type {api.Village["locate"]} */
  locate(villager) {
    return this.#handle.call("villager_locate", villager);
  }

  /** @type {api.Village["openSlot"]} */
  openSlot(spawnpoint) {
    this.#handle.call("slot_open", spawnpoint);
    return this.conversation() ? this.offers() : [];
  }

  /** @type {api.Village["visit"]} */
  visit(villager) {
    this.#handle.call("villager_visit", villager);
    return this.offers();
  }

  closeSlot() {
    this.#handle.call("slot_close");
  }

  /** @type {api.Village["conversation"]} */
  conversation() {
    const { result, output } = this.#handle.attempt("conversation_describe");
    return result === "notOpen" ? null : output;
  }

  /** @type {api.Village["menu"]} */
  menu() {
    return this.#handle.call("conversation_list_menu");
  }

  /** @type {api.Village["offers"]} */
  offers() {
    return this.#handle.call("slot_list_offers");
  }

  /** @type {api.Village["previews"]} */
  previews(choice) {
    return this.#handle.call("choice_list_previews", choice);
  }

  /** @type {api.Village["preview"]} */
  preview(choice) {
    this.#handle.call("choice_preview", choice);
    return this.previews(choice);
  }

  /** @type {api.Village["choose"]} */
  choose(choice) {
    this.#handle.call("choice_choose", choice);
  }

  /** @type {api.Village["make"]} */
  make(choice) {
    this.#handle.call("choice_make", choice);
  }

  /** @type {api.Village["record"]} */
  record(choice) {
    return this.#handle.call("choice_read_record", choice);
  }

  /** @type {api.Village["speakerRecord"]} */
  speakerRecord(choice, villager) {
    return this.#handle.call("choice_read_speaker_record", choice, villager);
  }

  /** @type {api.Village["startRun"]} */
  startRun(scenario) {
    this.#handle.call("run_start", scenario);
  }

  resetRun() {
    this.#handle.call("run_reset");
  }

  leaveRun() {
    this.#handle.call("run_leave");
  }

  /** @type {api.Village["click"]} */
  click(object) {
    return this.#handle.call("run_click", object);
  }

  /** @type {api.Village["drag"]} */
  drag(object, ...receivers) {
    return this.#handle.call("run_drag", object, receivers);
  }

  /** @type {api.Village["objects"]} */
  objects() {
    return statesByObject(this.#handle.call("run_list_objects"));
  }

  /** @type {api.Village["outcome"]} */
  outcome() {
    return statesByObject(this.#handle.call("run_list_outcome"));
  }

  /** @type {api.Village["log"]} */
  log() {
    return this.#handle.call("run_list_log");
  }

  /** @type {api.Village["hint"]} */
  hint(maxStates = 0) {
    return this.#handle.call("run_hint", maxStates);
  }

  /** @type {api.Village["takeEvent"]} */
  takeEvent() {
    return this.#handle.call("event_take");
  }

  /** @returns {Generator<api.VillageEvent, void>} */
  *events() {
    for (let event = this.takeEvent(); event; event = this.takeEvent()) {
      yield event;
    }
  }

  /** @type {api.Village["transcript"]} */
  transcript() {
    return this.#handle.call("village_list_transcript");
  }

  /** @type {api.Village["why"]} */
  why(opportunity) {
    return this.#handle.call("opportunity_list_reasons", opportunity);
  }

  /** @type {api.Village["whyVillager"]} */
  whyVillager(villager) {
    return this.#handle.call("villager_list_reasons", villager);
  }

  /** @type {api.Village["obstacles"]} */
  obstacles(database, item) {
    return this.#handle.call("item_list_obstacles", database, item);
  }

  /** @type {api.Village["obstaclesWith"]} */
  obstaclesWith(database, item, villager) {
    return this.#handle.call("item_list_obstacles_with", database, item, villager);
  }

  /** @type {api.Village["passedOver"]} */
  passedOver(minRank = LOWEST_RANK) {
    return this.#handle.call("day_list_passed_over", minRank);
  }

  /** @type {api.Village["save"]} */
  save() {
    return this.#handle.bytesFrom("village_save_memory");
  }

  /** @type {api.Village["load"]} */
  load(save) {
    Save.loadInto(this.#handle, save);
    return this.findings();
  }

  /** @type {api.Village["findings"]} */
  findings() {
    return this.#handle.call("village_list_findings");
  }

  /** @type {api.Village["replay"]} */
  replay() {
    const { result, output } = this.#handle.attempt("village_replay");
    if (result !== "ok" && result !== "diverged" && result !== "noJournal") {
      throw this.#handle.library.failure(result, []);
    }
    return { result, ...output };
  }

  /** @type {api.Village["rewind"]} */
  rewind(day) {
    this.#handle.call("village_rewind", day);
  }

  undo() {
    this.#handle.call("village_undo");
  }
}
