// What the tester is looking at, and all that they can do. Every rule is the runtime's.
import { ThorpError } from "../../bindings/js/thorp.js";
import { focusedKey } from "./dom.js";
import { copyOf, describeCall, isUnplayed, villageAsItWas } from "./history.js";
import { Keeper } from "./keeper.js";
import { slotPlace, visitPlace } from "./passages.js";
import { Pictures } from "./pictures.js";
import { Reader } from "./reader.js";
import { absentAddOns, refusalText } from "./saves.js";
/** @import { Finding, Hint, Line, Pack, Presence, Slot, Step, Thorp, Village, VillageEvent } from "../../bindings/js/thorp.js" */

export const PLACES_AT_ONCE = 24;
const CHANGES_KEPT = 30;
const CHANGELESS_EVENTS = ["open", "visit", "line", "step"];

/** An action that the page itself declines, with a sentence for the tester. */
export class Refusal extends Error {}

export class Game {
  keeper = new Keeper();
  /** @type {Uint8Array | null} The game that the last action replaced, for an undo. */
  #replaced = null;

  /** @type {"village" | "menu" | "scene"} */
  screen = "menu";
  /** @type {Village | null} For scenarios that are played from the menu of a game with a village. */
  practice = null;
  /** @type {{key: number, village: Village | null} | null} The past board on show, and the village as it left it. */
  past = null;
  /** @type {string | null} The place of the conversation on show. */
  place = null;
  placesShown = PLACES_AT_ONCE;
  /** @type {"board" | "almanac"} The one on show where there is no room for both. */
  side = "board";
  /** @type {Set<string>} The almanac's sections that show all that they hold. */
  unfolded = new Set();

  /** @type {VillageEvent[]} What the last action caused. */
  news = [];
  /** @type {VillageEvent[][]} The same for the last few choices and days, newest first. */
  changes = [];
  /** @type {Map<string, Line[]>} The lines of each passage, as they were first shown. */
  heard = new Map();
  /** @type {Step | null} The last action, if that was a move. */
  lastMove = null;
  /** @type {VillageEvent[]} What the winning move caused, for as long as the win is on show. */
  prize = [];
  /** @type {Finding[]} */
  findings = [];
  /** @type {Hint | {kind: "limit", step: null} | null} */
  hint = null;
  /** A passing remark. */
  notice = "";
  /** @type {{text: string, yes: string, action: () => void, asker: string} | null} */
  question = null;
  /** @type {string[]} The controls that should get the focus, best first. */
  focus = [];

  logOpen = false;
  writerOpen = false;
  /** The opportunity and the villager that the writer's panel explains. */
  asked = "";
  askedVillager = "";
  /** @type {Record<string, string>} What its boxes hold, by their keys. */
  typed = {};
  /** @type {{date?: string, weather?: string}} What the writer wants of the next day. */
  tomorrow = {};

  /**
   * @param {Thorp} thorp
   * @param {Pack} pack
   * @param {(game: Game) => void} onChange
   */
  constructor(thorp, pack, onChange) {
    this.thorp = thorp;
    this.pack = pack;
    this.onChange = onChange;
    this.pictures = new Pictures(pack);
    this.reader = new Reader(pack, () => this.practice ?? this.shownVillage);
    this.hasVillage = pack.items("destinations").length > 0;
    /** Under the first rules every line is said, and saves stay those of `thorp play`, which keeps none either. */
    this.hasTranscript = pack.info().rulesVersion > 1;
    this.hasSchedules = pack.databases().some(({ name, builtIn }) => builtIn && name === "schedules");
    this.hasPhases = pack.calendar().phaseCount > 0;
    this.village = this.#createVillage();
  }

  /** @param {string} [seed] */
  #createVillage(seed) {
    return this.pack.createVillage({ seed, transcript: this.hasTranscript });
  }

  get homeScreen() {
    return this.hasVillage ? "village" : "menu";
  }

  /** The village in which the scene on show runs. */
  get stageVillage() {
    return this.practice ?? this.village;
  }

  /** The key of the board on show; 0 before the first day. */
  get shownBoard() {
    return this.past?.key ?? (this.village.info().day > 0 ? this.village.board().key : 0);
  }

  /** The village whose newest board is on show; null for a past one that cannot be brought back. */
  get shownVillage() {
    return this.past ? this.past.village : this.village;
  }

  /** The place of the open conversation. */
  get openPlace() {
    const { spawnpoint, villager } = this.village.conversation() ?? {};
    return spawnpoint ? slotPlace(spawnpoint) : villager ? visitPlace(villager) : null;
  }

  /** The phases that today still has. One that the content has lost counts as its day's last. */
  get laterPhases() {
    const phases = this.hasPhases && this.village.info().day > 0 ? this.pack.items("phases") : [];
    const current = phases.findIndex((phase) => phase === this.village.board().phase);
    return current < 0 ? [] : phases.slice(current + 1);
  }

  /** Whether the last action made a board. */
  get boardIsNew() {
    return this.news.some(({ kind }) => kind === "day" || kind === "phase");
  }

  /**
   * Changes what is on show, and redraws.
   * @param {Partial<Game>} changes
   */
  show(changes = {}) {
    Object.assign(this, changes);
    this.onChange(this);
    this.notice = "";
    this.focus = [];
  }

  /**
   * @param {string} text
   * @param {string} yes what the button says
   * @param {() => void} action
   */
  ask(text, yes, action) {
    this.show({ question: { text, yes, action, asker: focusedKey() ?? "" } });
  }

  /**
   * Plays, keeps the game, and redraws. A refusal becomes a notice.
   * @param {() => unknown} action
   * @param {string[]} focus
   */
  play(action, focus = []) {
    this.#replaced = null;
    try {
      action();
    } catch (error) {
      if (!(error instanceof ThorpError || error instanceof Refusal)) {
        throw error;
      }
      this.notice = (error instanceof ThorpError && this.reader.words.refusals[error.code]) || error.message;
    }
    this.keeper.keep(this.village.save());
    this.#takeNews();
    this.show({ hint: null, focus });
  }

  #takeNews() {
    const news = [...this.stageVillage.events()];
    const step = news.find((event) => event.step)?.step ?? null;
    this.news = news;
    if (news.some(({ kind }) => !CHANGELESS_EVENTS.includes(kind)) && !this.practice) {
      this.changes = [news, ...this.changes.slice(0, CHANGES_KEPT - 1)];
    }
    if (step && !step.matched && !step.receiver) {
      return; // a click that does nothing
    }
    this.lastMove = step;
    if (step && news.some(({ kind }) => kind === "choice")) {
      this.prize = news;
    } else if (!this.stageVillage.info().won) {
      this.prize = [];
    }
  }

  /**
   * After the village was replaced or taken back, shows it as it stands.
   * @param {boolean} inScene whether to show its scenario, if it has one running
   */
  #lookAfresh(inScene) {
    this.#endPractice();
    this.#leavePast();
    Object.assign(this, { changes: [], heard: new Map(), news: [], lastMove: null, hint: null, question: null });
    this.screen = this.village.info().scenario && (inScene || !this.hasVillage) ? "scene" : this.homeScreen;
  }

  #leavePast() {
    this.past?.village?.close();
    this.past = null;
    this.place = this.openPlace;
  }

  #endPractice() {
    this.practice?.close();
    this.practice = null;
  }

  /**
   * Replaces the game, after a question if any of it was played. An undo brings it back.
   * @param {string} text
   * @param {string} yes
   * @param {() => void} action
   */
  #replace(text, yes, action) {
    const isPlayed = !isUnplayed(this.village);
    const replace = () => this.play(() => {
      const replaced = isPlayed ? this.village.save() : null;
      action();
      this.#replaced = replaced;
    }, isPlayed ? ["next-phase", "next-day"] : []);
    if (isPlayed) {
      this.ask(text, yes, replace);
    } else {
      replace();
    }
  }

  /** @param {{seed?: string, date?: string}} options */
  startAgain({ seed, date }) {
    const { words } = this.reader;
    this.#replace(words.askStart(this.village.info().day), words.start, () => {
      const village = this.#createVillage(seed);
      this.village.close();
      Object.assign(this, { village, findings: [], tomorrow: {} });
      this.#lookAfresh(false);
      if (this.hasVillage) {
        village.generateDay({ date });
      }
    });
  }

  /**
   * @param {Village} village
   * @param {Uint8Array} bytes
   * @returns {Finding[] | null} null, with a notice, if the save is refused
   */
  #loadInto(village, bytes) {
    try {
      return village.load(bytes);
    } catch (error) {
      if (!(error instanceof ThorpError)) {
        throw error;
      }
      this.notice = this.reader.words.notLoaded(refusalText(this, bytes, error));
      return null;
    }
  }

  /**
   * Goes on with a saved game, without a question or a redraw.
   * @param {Uint8Array} bytes
   * @param {string} [praise] what to say if all goes well
   * @returns {boolean} whether the game is now the saved one
   */
  takeUp(bytes, praise = "") {
    const findings = this.#loadInto(this.village, bytes);
    if (findings) {
      // What the content lacks is found again at every load, but is news only when the rules have just changed.
      const { fitted, withoutAddOns } = this.reader.words;
      const absent = absentAddOns(this, bytes);
      const news = findings.some(({ kind }) => kind === "rulesChanged") ? fitted : praise;
      this.notice = absent.length > 0 ? withoutAddOns(absent.join(", ")) : news;
      Object.assign(this, { findings, prize: [] });
      this.#replaced = null;
      this.#lookAfresh(!this.village.info().won);
    }
    return findings !== null;
  }

  /**
   * Shows a game that was taken up as it was shown before.
   * @param {Game["screen"] | undefined} screen
   * @param {Uint8Array | undefined} practice its save
   */
  resume(screen = this.screen, practice) {
    this.play(() => {
      if (practice) {
        this.practice = this.#createVillage();
        this.#loadInto(this.practice, practice);
      }
      if (!this.practice?.info().scenario) {
        this.#endPractice();
      }
      const canShow = screen === "scene" ? this.stageVillage.info().scenario : this.hasVillage;
      this.screen = canShow ? screen : this.screen;
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {() => void} [onKept] called once the browser keeps that game
   */
  load(bytes, onKept) {
    const { words } = this.reader;
    const trial = this.#createVillage();
    const loads = this.#loadInto(trial, bytes) !== null;
    trial.close();
    if (!loads) {
      this.show();
      return;
    }
    this.#replace(words.askLoad(this.village.info().day), words.takeUp, () => {
      this.takeUp(bytes, words.loaded);
      this.keeper.keep(this.village.save());
      if (this.keeper.isKeeping) {
        onKept?.();
      }
    });
  }

  nextDay() {
    this.play(() => {
      this.village.generateDay(this.tomorrow);
      this.tomorrow = {};
      this.side = "board";
      this.#leavePast();
    }, ["next-day"]);
  }

  /** @param {string} [phase] by default the next */
  nextPhase(phase) {
    this.play(() => {
      this.village.advancePhase(phase);
      this.side = "board";
      this.#leavePast();
    }, ["next-phase", "next-day"]);
  }

  /**
   * @param {number} key of a board
   * @param {string[]} focus
   */
  lookAt(key, focus) {
    this.#leavePast();
    if (key !== this.shownBoard) {
      this.past = { key, village: villageAsItWas(this.village, key, this.hasTranscript) };
      this.place = null;
    }
    this.show({ news: [], focus });
  }

  rewind() {
    const { words } = this.reader;
    const { number } = this.village.day(this.shownBoard);
    this.#replace(words.askRewind(number, this.village.info().day), words.goBack, () => {
      this.village.rewind(number);
      this.#lookAfresh(false);
    });
  }

  undo() {
    const { words } = this.reader;
    const replaced = this.#replaced;
    this.play(() => {
      if (replaced) {
        this.takeUp(replaced, words.broughtBack);
      } else if (!this.practice && isUnplayed(this.village)) {
        throw new Refusal(words.nothingToUndo);
      } else {
        this.#undoCall();
      }
    });
  }

  #undoCall() {
    const undone = copyOf(this.stageVillage, this.hasTranscript);
    try {
      this.stageVillage.undo();
      if (!this.practice) {
        this.#lookAfresh(this.screen === "scene");
      }
      this.notice = undone ? this.reader.words.undone(describeCall(this.reader, this.stageVillage, undone)) : "";
    } finally {
      undone?.close();
    }
    if (this.practice?.info().scenario === null) {
      this.#endPractice();
      this.screen = "menu";
    }
  }

  /**
   * @param {string} place
   * @param {(() => unknown) | false} open false if it is not live, and so is only read again
   */
  #goTo(place, open) {
    this.play(() => {
      if (open) {
        open();
      } else {
        this.#closeConversation();
      }
      this.place = place;
    }, ["choice:", "end-visit"]);
  }

  /** @param {Slot} slot */
  visitSlot({ spawnpoint, live }) {
    this.#goTo(slotPlace(spawnpoint), live && (() => this.village.openSlot(spawnpoint)));
  }

  /** @param {Presence} presence */
  visitVillager({ villager, live }) {
    this.#goTo(visitPlace(villager), live && (() => this.village.visit(villager)));
  }

  #closeConversation() {
    if (this.past === null && this.openPlace) {
      this.village.closeSlot();
    }
  }

  endVisit() {
    this.play(() => {
      this.#closeConversation();
      this.place = null;
    }, [this.place ?? ""]);
  }

  /** @param {string} choice */
  choose(choice) {
    this.play(() => this.village.choose(choice), ["begin", "choice:", "end-visit"]);
  }

  /** @param {string} scenario */
  startScenario(scenario) {
    this.play(() => {
      this.practice = this.hasVillage ? this.#createVillage() : null;
      this.stageVillage.startRun(scenario);
      this.screen = "scene";
    }, ["hint"]);
  }

  /** Back to the village's own run. */
  enterScene() {
    this.show({ screen: "scene", place: this.openPlace, news: [], focus: ["hint"] });
  }

  /** A run that the story started waits in the village for as long as leaving would forfeit its reward. */
  goHome() {
    const inStory = this.hasVillage && !this.practice;
    this.play(() => {
      if (!inStory || !this.village.info().onGold) {
        this.stageVillage.leaveRun();
      }
      this.#endPractice();
      this.screen = inStory ? "village" : "menu";
    }, ["scenario:", "resume", "next-day"]);
  }

  giveUpRun() {
    const { words } = this.reader;
    const leave = () => this.play(() => this.village.leaveRun(), ["next-phase", "next-day"]);
    if (this.village.info().onGold) {
      this.ask(words.askGiveUp, words.giveUp, leave);
    } else {
      leave();
    }
  }

  /**
   * @param {string} object
   * @param {string[]} receivers nearest first; none for a click
   */
  move(object, receivers) {
    const village = this.stageVillage;
    this.play(() => (receivers.length > 0 ? village.drag(object, ...receivers) : village.click(object)));
  }

  askForHint() {
    try {
      this.hint = this.stageVillage.hint();
    } catch (error) {
      if (!(error instanceof ThorpError) || (error.code !== "limit" && error.code !== "memory")) {
        throw error;
      }
      this.hint = { kind: "limit", step: null };
    }
    this.show();
  }
}
