// What the tester is looking at, and all that they can do. Every rule is the runtime's.
import { ThorpError } from "../../bindings/js/thorp.js";
import { villageAsItWas } from "./history.js";
import { slotPlace, visitPlace } from "./passages.js";
import { Pictures } from "./pictures.js";
import { Reader } from "./reader.js";
/** @import { Finding, Hint, Pack, Presence, Slot, Step, Thorp, Village, VillageEvent } from "../../bindings/js/thorp.js" */

export const PLACES_AT_ONCE = 24;
const CHANGES_KEPT = 30;
const CHANGELESS_EVENTS = ["open", "visit", "line", "step"];

export class Game {
  /** @type {"village" | "menu" | "scene"} */
  screen = "menu";
  /** @type {Village | null} For scenarios that are played from the menu of a game with a village. */
  practice = null;
  /** @type {{key: number, village: Village | null} | null} The past board on show, and the village as it left it. */
  past = null;
  /** @type {string | null} The place of the conversation on show. */
  place = null;
  placesShown = PLACES_AT_ONCE;

  /** @type {VillageEvent[]} What the last action caused. */
  news = [];
  /** @type {VillageEvent[][]} The same for the last few choices and days, newest first. */
  changes = [];
  /** @type {Finding[]} */
  findings = [];
  /** @type {Hint | {kind: "limit", step: null} | null} */
  hint = null;
  /** A passing remark. */
  notice = "";
  /** @type {string[]} The controls that should get the focus, best first. */
  focus = [];

  logOpen = false;
  writerOpen = false;
  /** The opportunity and the villager that the writer's panel explains. */
  asked = "";
  askedVillager = "";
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
   * Plays, takes the events, and redraws. A refusal becomes a notice.
   * @param {() => unknown} action
   * @param {string[]} focus
   */
  play(action, focus = []) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof ThorpError)) {
        throw error;
      }
      this.notice = error.code === "noJournal" ? this.reader.words.noWayBack : error.message;
    }
    const news = [...this.stageVillage.events()];
    if (news.some(({ kind }) => !CHANGELESS_EVENTS.includes(kind)) && !this.practice) {
      this.changes = [news, ...this.changes.slice(0, CHANGES_KEPT - 1)];
    }
    this.show({ news, hint: null, focus });
  }

  /**
   * After the village was replaced or taken back, shows it as it stands.
   * @param {boolean} inScene whether to show its scenario, if it has one running
   */
  #lookAfresh(inScene) {
    const { scenario } = this.village.info();
    this.#endPractice();
    this.#leavePast();
    this.changes = [];
    this.screen = scenario && inScene ? "scene" : this.hasVillage ? "village" : "menu";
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

  /** @param {{seed?: string, date?: string}} options */
  startAgain({ seed, date }) {
    this.play(() => {
      const village = this.#createVillage(seed);
      this.village.close();
      this.village = village;
      this.findings = [];
      this.#lookAfresh(false);
      if (this.hasVillage) {
        village.generateDay({ date });
      }
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} [praise] what to say if all goes well
   * @returns {boolean} whether the game is now the saved one
   */
  load(bytes, praise = "") {
    const { words } = this.reader;
    try {
      this.findings = this.village.load(bytes);
    } catch (error) {
      this.show({ notice: words.notLoaded(this.#refusalOf(bytes, /** @type {ThorpError} */ (error))) });
      return false;
    }
    this.notice = this.findings.length > 0 ? words.fitted : praise;
    this.play(() => this.#lookAfresh(!this.hasVillage || !this.village.info().won));
    return true;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {ThorpError} error
   */
  #refusalOf(bytes, { code, message }) {
    if (code !== "otherProject" && code !== "chapterGone") {
      return message;
    }
    const save = this.thorp.openSave(bytes);
    const { project, chapter } = save.info();
    save.close();
    return `${message} (${code === "chapterGone" ? chapter : `${project} ≠ ${this.pack.info().project}`})`;
  }

  nextDay() {
    this.play(() => {
      this.village.generateDay(this.tomorrow);
      this.tomorrow = {};
      this.#leavePast();
    }, ["next-day"]);
  }

  /** @param {string} [phase] by default the next */
  nextPhase(phase) {
    this.play(() => {
      this.village.advancePhase(phase);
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
    this.play(() => {
      this.village.rewind(this.village.day(this.shownBoard).number);
      this.#lookAfresh(false);
    }, ["next-phase", "next-day"]);
  }

  undo() {
    this.play(() => {
      this.stageVillage.undo();
      if (this.practice?.info().scenario === null) {
        this.#endPractice();
        this.screen = "menu";
      } else if (!this.practice) {
        this.#lookAfresh(this.screen === "scene");
      }
    });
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

  /** A run that the story started waits in the village until it is won, since leaving would forfeit its reward. */
  goHome() {
    const inStory = this.hasVillage && !this.practice;
    this.play(() => {
      if (!inStory || this.village.info().won) {
        this.stageVillage.leaveRun();
      }
      this.#endPractice();
      this.screen = inStory ? "village" : "menu";
    }, ["scenario:", "resume", "next-day"]);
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

  /** @returns {Step | undefined} the move whose message is on show, even if it went on to start another run */
  get lastMove() {
    const gold = this.news.find(({ step }) => step?.type === "gold")?.step;
    return this.stageVillage.log().at(-1) ?? gold ?? undefined;
  }
}
