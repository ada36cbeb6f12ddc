// A pack's text as the tester reads it: in their language, and with their name filled in.
import { wordsFor } from "./words.js";
/** @import { Board, Day, ObjectState, Pack, Step } from "../../bindings/js/thorp.js" */

/** A year whose 1 January is a Monday. */
const YEAR_FROM_MONDAY = 2001;

/**
 * The tag that browsers know for a gettext locale, if there is one.
 * @param {string} locale
 */
export function languageTag(locale) {
  try {
    return Intl.getCanonicalLocales(locale.replace(/[.@].*/, "").replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

export class Reader {
  /**
   * @param {Pack} pack
   * @param {string} locale "" for the source text
   * @param {string} player
   */
  constructor(pack, locale, player) {
    this.pack = pack;
    this.locale = locale || undefined;
    this.language = languageTag(locale || pack.info().locale) ?? "en";
    this.words = wordsFor(this.language);
    this.player = player;
  }

  get title() {
    const { name, project } = this.pack.info();
    return name || project;
  }

  /** @param {string} text whose other placeholders are the game's, and so stay as they are */
  filled(text) {
    return text.replace(/\{\{|\{player\}/g, (mark) => (mark === "{{" ? "{" : this.player || this.words.someone));
  }

  /**
   * An item without a name, or one that only a save knows, goes by its ID.
   * @param {string} database
   * @param {string} id
   */
  name(database, id) {
    return (this.pack.has(database, id) && this.filled(this.pack.item(database, id, this.locale).name)) || id;
  }

  /**
   * @param {string} database
   * @param {string} id
   */
  text(database, id) {
    return this.pack.has(database, id) ? this.filled(this.pack.item(database, id, this.locale).text) : "";
  }

  /**
   * @param {string} database
   * @param {string} id
   */
  lines(database, id) {
    const lines = this.pack.has(database, id) ? this.pack.lines(database, id, this.locale) : [];
    return lines.map(({ speaker, text }) => ({ speaker, text: this.filled(text) }));
  }

  /**
   * Its name, or else its text.
   * @param {string} database
   * @param {string} id
   */
  label(database, id) {
    return this.filled(this.pack.item(database, id, this.locale).name) || this.text(database, id) || id;
  }

  /** @param {string} choice */
  answer(choice) {
    return this.text("choices", choice) || this.name("choices", choice);
  }

  /**
   * @param {string} stat
   * @param {string | null} villager
   */
  statName(stat, villager) {
    return this.name("stats", stat) + (villager ? ` · ${this.name("villagers", villager)}` : "");
  }

  /**
   * @param {string[]} texts
   * @param {"and" | "or"} joint
   */
  list(texts, joint) {
    return new Intl.ListFormat(this.words.tag, { type: joint === "and" ? "conjunction" : "disjunction" }).format(texts);
  }

  /**
   * @param {Date} date
   * @param {Intl.DateTimeFormatOptions} options
   */
  #gregorian(date, options) {
    return new Intl.DateTimeFormat(this.language === "en" ? "en-GB" : this.language,
      { ...options, timeZone: "UTC", calendar: "gregory" }).format(date);
  }

  /**
   * A past board keeps its own month, which the calendar may since have lost.
   * @param {Day} day
   * @param {Board} board
   */
  date({ date, weekday }, { monthId, weekdayId }) {
    const [year, , dayOfMonth] = date.slice(0, 10).split("-").map(Number);
    const { hasOwnMonths } = this.pack.calendar();
    if (!monthId && !weekdayId && !hasOwnMonths) {
      return this.#gregorian(new Date(date.slice(0, 10)), { dateStyle: "full" });
    }
    const weekdayName = weekdayId
      ? this.name("weekdays", weekdayId)
      : this.#gregorian(new Date(Date.UTC(YEAR_FROM_MONDAY, 0, 1 + weekday)), { weekday: "long" });
    return monthId
      ? this.words.ownDate(weekdayName, dayOfMonth, this.name("months", monthId), year)
      : `${weekdayName} ${this.#gregorian(new Date(date.slice(0, 10)), { dateStyle: "long" })}`;
  }

  /**
   * @param {string} scenario
   * @param {string} object
   */
  objectName(scenario, object) {
    return this.filled(this.pack.objects(scenario, this.locale).find(({ id }) => id === object)?.name ?? "") || object;
  }

  /** @param {Step} step */
  message(step) {
    if (step.matched || !step.receiver) {
      return this.filled(this.pack.message(step, this.locale));
    }
    const named = (/** @type {ObjectState} */ { object, state }) => `${this.objectName(step.scenario, object)} (${state})`;
    return this.words.noMatch(named(step.actor), named(step.receiver));
  }
}
