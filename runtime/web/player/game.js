// What the tester is looking at, and all that they can do. Every rule is the runtime's.
import { ThorpError } from "../../bindings/js/thorp.js";
import { Pictures } from "./pictures.js";
import { Reader } from "./reader.js";
/** @import { Finding, Hint, Pack, Step, Thorp, Village, VillageEvent } from "../../bindings/js/thorp.js" */

export const PLACES_AT_ONCE = 24;
const CHANGES_KEPT = 30;

export class Game {
  /** @type {"village" | "menu" | "scene"} */
  screen = "menu";
  /** @type {Village | null} For scenarios that are played from the menu of a game with a village. */
  practice = null;
  /** @type {number | null} The past day that is on show. */
  pastDay = null;
  /** @type {string | null} The spawnpoint whose conversation is on show. */
  visit = null;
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
  /** The opportunity that the writer's panel explains. */
  asked = "";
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
    this.reader = new Reader(pack, "", "");
    this.hasVillage = pack.items("destinations").length > 0;
    this.village = pack.createVillage();
  }

  /** The village in which the scene on show runs. */
  get stageVillage() {
    return this.practice ?? this.village;
  }

  /** The number of the day on show; 0 before the first. */
  get shownDay() {
    return this.pastDay ?? this.village.info().day;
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
    if (news.some(({ kind }) => kind !== "open" && kind !== "step") && !this.practice) {
      this.changes = [news, ...this.changes.slice(0, CHANGES_KEPT - 1)];
    }
    this.show({ news, hint: null, focus });
  }

  /**
   * After the village was replaced or taken back, shows it as it stands.
   * @param {boolean} inScene whether to show its scenario, if it has one running
   */
  #lookAfresh(inScene) {
    const { openSpawnpoint, scenario } = this.village.info();
    this.#endPractice();
    this.pastDay = null;
    this.visit = openSpawnpoint;
    this.changes = [];
    this.screen = scenario && inScene ? "scene" : this.hasVillage ? "village" : "menu";
  }

  #endPractice() {
    this.practice?.close();
    this.practice = null;
  }

  /** @param {{seed?: string, date?: string}} options */
  startAgain({ seed, date }) {
    this.play(() => {
      const village = this.pack.createVillage({ seed });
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
      Object.assign(this, { pastDay: null, visit: null, tomorrow: {} });
    }, ["next-day"]);
  }

  /** @param {number} day */
  lookAt(day) {
    const { day: today, openSpawnpoint } = this.village.info();
    const isToday = day === today;
    this.show({ pastDay: isToday ? null : day, visit: isToday ? openSpawnpoint : null, news: [] });
  }

  rewind() {
    this.play(() => {
      this.village.rewind(this.shownDay);
      this.#lookAfresh(false);
    }, ["next-day"]);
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

  /** @param {string} spawnpoint is opened if it is live, and otherwise only read again */
  visitSlot(spawnpoint) {
    this.play(() => {
      if (this.village.slot(spawnpoint, this.shownDay).live) {
        this.village.openSlot(spawnpoint);
      } else {
        this.#closeOpenSlot();
      }
      this.visit = spawnpoint;
    }, ["choice:", "end-visit"]);
  }

  #closeOpenSlot() {
    if (this.pastDay === null && this.village.info().openSpawnpoint) {
      this.village.closeSlot();
    }
  }

  endVisit() {
    this.play(() => {
      this.#closeOpenSlot();
      this.visit = null;
    }, [`slot:${this.visit}`]);
  }

  /** @param {string} choice */
  choose(choice) {
    this.play(() => this.village.choose(choice), ["begin", "choice:", "end-visit"]);
  }

  /** @param {string} scenario */
  startScenario(scenario) {
    this.play(() => {
      this.practice = this.hasVillage ? this.pack.createVillage() : null;
      this.stageVillage.startRun(scenario);
      this.screen = "scene";
    }, ["hint"]);
  }

  /** Back to the village's own run. */
  enterScene() {
    this.show({ screen: "scene", visit: this.village.info().openSpawnpoint, news: [], focus: ["hint"] });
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
