// A pack's text as the tester reads it: in their language, and with its placeholders filled in.
import { wordsFor } from "./words.js";
/** @import { Board, Day, ObjectState, Pack, Step, Village } from "../../bindings/js/thorp.js" */

/** A year whose 1 January is a Monday. */
const YEAR_FROM_MONDAY = 2001;
const PLAIN_PLACEHOLDER = /\{([^\s{},]+)\}/g;
const BRANCHING_PLACEHOLDER = /\{\s*([^\s{},]+)\s*,\s*(?:plural|select)\s*,/g;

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
  /** @type {Set<string>} The placeholders that texts have asked for so far, which content need not declare. */
  asked = new Set();
  /** @type {Map<string, string>} What the tester gave for them. */
  given = new Map();
  /** @type {string | undefined} Nothing for the source text. */
  locale;
  language = "en";
  words = wordsFor(this.language);
  #village;

  /**
   * @param {Pack} pack
   * @param {() => Village | null} village whose stats fill texts
   */
  constructor(pack, village) {
    this.pack = pack;
    this.#village = village;
    this.readIn("");
  }

  /** @param {string} locale in any spelling; "" for the source text */
  readIn(locale) {
    const nearest = locale && this.pack.nearestLocale(locale);
    this.locale = this.pack.locales().includes(nearest) ? nearest : undefined;
    this.language = languageTag(locale || this.pack.info().locale) ?? "en";
    this.words = wordsFor(this.language);
  }

  get player() {
    return this.given.get("player") ?? "";
  }

  get title() {
    return this.pack.name(this.locale) || this.pack.info().project;
  }

  /**
   * A placeholder without a value stays as written, or takes its `other`.
   * @param {string} text
   * @param {string | null} [speaker] whose stats it may name
   */
  filled(text, speaker) {
    if (!text.includes("{")) {
      return text;
    }
    const { pack, locale } = this;
    const given = [...this.given].filter(([, value]) => value)
      .map(([name, value]) => [name, /^(0|-?[1-9]\d{0,14})$/.test(value) ? Number(value) : value]);
    const values = { player: this.words.someone, ...Object.fromEntries(given) };
    const known = speaker && pack.has("villagers", speaker) ? speaker : null;
    const result = this.#village()?.format(text, values, locale, known) ?? pack.format(text, values, locale);
    const unfilled = [...result.matchAll(PLAIN_PLACEHOLDER)].filter(([mark]) => text.replaceAll("{{", "").includes(mark));
    [...unfilled, ...text.matchAll(BRANCHING_PLACEHOLDER)].filter(([, name]) => name !== "player" && !pack.has("stats", name))
      .forEach(([, name]) => this.asked.add(name));
    return result;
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
   * @param {string | null} [speaker]
   */
  text(database, id, speaker) {
    return this.pack.has(database, id) ? this.filled(this.pack.item(database, id, this.locale).text, speaker) : "";
  }

  /**
   * @param {string} database
   * @param {string} id
   * @param {string | null} [host] the speaker of their conversation
   */
  lines(database, id, host) {
    const lines = this.pack.has(database, id) ? this.pack.lines(database, id, this.locale) : [];
    return lines.map(({ speaker, text }) => ({ speaker, text: this.filled(text, host) }));
  }

  /**
   * Its name, or else its text.
   * @param {string} database
   * @param {string} id
   */
  label(database, id) {
    return this.filled(this.pack.item(database, id, this.locale).name) || this.text(database, id) || id;
  }

  /**
   * @param {string} choice
   * @param {string | null} [speaker]
   */
  answer(choice, speaker) {
    return this.text("choices", choice, speaker) || this.name("choices", choice);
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

  /**
   * A log may name a state that the content has since lost.
   * @param {string} scenario
   * @param {ObjectState} objectState
   */
  stateName(scenario, { object, state }) {
    const { pack } = this;
    const isKnown = pack.objects(scenario).some(({ id }) => id === object)
      && pack.states(scenario, object).some(({ id }) => id === state);
    return isKnown ? pack.stateName(scenario, object, state, this.locale) : state;
  }

  /** @param {Step} step */
  message(step) {
    if (step.matched || !step.receiver) {
      return this.filled(this.pack.message(step, this.locale));
    }
    const named = (/** @type {ObjectState} */ side) =>
      `${this.objectName(step.scenario, side.object)} (${this.stateName(step.scenario, side)})`;
    return this.words.noMatch(named(step.actor), named(step.receiver));
  }
}
