// Reading a pack. thorp.d.ts documents each method.
import { ThorpError } from "./error.js";
import { formattedText } from "./format.js";
import { DISPOSE, Handle, idFinder } from "./handle.js";
import { asBytes } from "./heap.js";
import { withJson } from "./json.js";
import { Village } from "./village.js";
/** @import { Block } from "./heap.js" */
/** @import { Library } from "./library.js" */
/** @import * as api from "./thorp.js" */

/** @typedef {{integer: bigint, high: bigint, real: number, text: string}} RawValue */

/** @param {bigint} integer */
function exactNumber(integer) {
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
}

/**
 * @param {api.Field["type"]} type
 * @param {RawValue} raw
 * @returns {api.Scalar}
 */
function scalarOf(type, { integer, high, real, text }) {
  switch (type) {
    case "int":
      return integer === high ? exactNumber(integer) : { low: exactNumber(integer), high: exactNumber(high) };
    case "float":
      return real;
    case "bool":
      return integer !== 0n;
    default:
      return text;
  }
}

/**
 * @param {api.Field[]} fields
 * @param {(field: string) => RawValue[]} read
 * @returns {api.Values}
 */
function valuesOf(fields, read) {
  return Object.fromEntries(fields.map(({ name, type, list }) => {
    const values = read(name).map((raw) => scalarOf(type, raw));
    return [name, list ? values : values[0] ?? null];
  }));
}

/** @implements {api.Pack} */
export class Pack {
  #handle;
  #storage;
  /** @type {Set<{close(): void}>} The villages and linkers that read it. */
  #users = new Set();

  /**
   * @param {Library} library
   * @param {number} address of an open pack
   * @param {Block} [storage] its bytes, unless the runtime holds them
   */
  constructor(library, address, storage) {
    this.#handle = new Handle(library, address, "pack_close");
    this.#storage = storage;
    this.#handle.idOf = idFinder(library, this.databases().map(({ name }) => name),
      (database, hash) => this.#handle.attempt("item_describe", database, hash).output.idText);
  }

  /**
   * @param {Library} library
   * @param {api.Bytes} source
   * @param {api.PackOptions} options
   */
  static open(library, source, { trusted }) {
    const bytes = asBytes(source);
    const storage = library.heap.allocate(bytes.length);
    let address;
    try {
      library.heap.bytes(storage.address).set(bytes);
      address = library.call("pack_open_memory", [storage.address, bytes.length, { trusted }]);
    } catch (error) {
      library.heap.free(storage);
      throw error;
    }
    return new Pack(library, address, storage);
  }

  /**
   * @param {api.Pack} pack
   * @param {Library} library that is to read it
   */
  static addressOf(pack, library) {
    if (!(pack instanceof Pack) || pack.#handle.library !== library) {
      throw new ThorpError("argument", "it is no pack that this instance of the runtime opened");
    }
    return pack.#handle.address;
  }

  /**
   * @param {api.Pack} pack
   * @param {{close(): void}} user that must not outlive it
   * @returns {() => void} to call when the user is closed first
   */
  static closeWith(pack, user) {
    const users = /** @type {Pack} */ (pack).#users;
    users.add(user);
    return () => users.delete(user);
  }

  close() {
    this.#users.forEach((user) => user.close());
    if (this.#handle.close() && this.#storage) {
      this.#handle.library.heap.free(this.#storage);
    }
  }

  [DISPOSE]() {
    this.close();
  }

  /** @type {api.Pack["createVillage"]} */
  createVillage({ seed, counter, historyDays, journalDays, events = true, journal = true, transcript = false } = {}) {
    const desc = { seed, counter, historyDays, journalDays, noEvents: !events, noJournal: !journal, transcript };
    const handle = new Handle(this.#handle.library, this.#handle.call("village_create", desc), "village_destroy");
    const village = new Village(this, handle, () => this.#users.delete(village));
    this.#users.add(village);
    return village;
  }

  /** @type {api.Pack["info"]} */
  info() {
    return this.#handle.call("pack_describe");
  }

  /** @type {api.Pack["extended"]} */
  extended() {
    return this.#handle.call("pack_list_extended");
  }

  /** @type {api.Pack["addOns"]} */
  addOns() {
    return this.#handle.call("pack_list_add_ons");
  }

  /** @type {api.Pack["locales"]} */
  locales() {
    return this.#handle.call("pack_list_locales");
  }

  /** @type {api.Pack["nearestLocale"]} */
  nearestLocale(locale) {
    return this.#handle.call("pack_find_locale", locale);
  }

  /** @type {api.Pack["name"]} */
  name(locale) {
    return this.#handle.call("pack_read_name", locale);
  }

  /** @type {api.Pack["format"]} */
  format(text, values = {}, locale) {
    return formattedText(this.#handle.library.heap, values,
      (...rest) => this.#handle.call("text_format", text, locale, ...rest));
  }

  /** @type {api.Pack["databases"]} */
  databases() {
    return this.#handle.call("pack_list_databases");
  }

  /** @type {api.Pack["title"]} */
  title(database, locale) {
    return this.#handle.call("database_read_title", database, locale);
  }

  /** @type {api.Pack["items"]} */
  items(database) {
    return this.#handle.call("database_list_items", database);
  }

  /** @type {api.Pack["has"]} */
  has(database, item) {
    return this.#handle.attempt("item_describe", database, item).result === "ok";
  }

  /** @type {api.Pack["item"]} */
  item(database, item, locale) {
    const { idText, name, text } = this.#handle.call("item_describe", database, item, locale);
    return { id: idText, name, text };
  }

  /** @type {api.Pack["formerIds"]} */
  formerIds(database, item) {
    return this.#handle.call("item_list_former_ids", database, item);
  }

  /** @type {api.Pack["lines"]} */
  lines(database, item, locale) {
    return this.#handle.call("item_list_lines", database, item, locale);
  }

  /** @type {api.Pack["lineId"]} */
  lineId(database, item, index) {
    return this.#handle.call("line_read_id", database, item, index);
  }

  /** @type {api.Pack["links"]} */
  links(database, item, link) {
    return this.#handle.call("item_list_links", database, item, link);
  }

  /** @type {api.Pack["rules"]} */
  rules(database, item) {
    return this.#handle.call("item_read_rules", database, item);
  }

  /** @type {api.Pack["filter"]} */
  filter(database, item, filter) {
    return this.#handle.call("item_list_filter", database, item, filter);
  }

  /** @type {api.Pack["requirements"]} */
  requirements(database, item) {
    /** @type {api.Requirement[]} */
    const requirements = this.#handle.call("item_list_requirements", database, item);
    return requirements.map(({ quantity, stat, villager, atLeast, atMost }, index) => {
      const choices = this.#handle.call("requirement_list_choices", database, item, index);
      return withJson({ quantity, stat, villager, choices, atLeast, atMost });
    });
  }

  /** @type {api.Pack["clauses"]} */
  clauses(database, item) {
    return this.#handle.call("item_list_clauses", database, item);
  }

  /** @type {api.Pack["lineClause"]} */
  lineClause(database, item, index) {
    return this.#handle.call("line_read_clause", database, item, index) || null;
  }

  /** @type {api.Pack["effectClause"]} */
  effectClause(choice, index) {
    return this.#handle.call("effect_read_clause", choice, index) || null;
  }

  /** @type {api.Pack["clause"]} */
  clause(clause) {
    const { quantity, stat, villager, atLeast, atMost } = this.#handle.call("clause_describe", clause);
    const items = this.#handle.call("clause_list_items", clause);
    const parts = this.#handle.call("clause_list_parts", clause);
    return withJson({ quantity, stat, villager, items, parts, atLeast, atMost });
  }

  /** @type {api.Pack["clauseFilter"]} */
  clauseFilter(clause, filter) {
    return this.#handle.call("clause_list_filter", clause, filter);
  }

  /** @type {api.Pack["calendar"]} */
  calendar() {
    return this.#handle.call("pack_describe_calendar");
  }

  /** @type {api.Pack["date"]} */
  date(date) {
    return this.#handle.call("date_describe", date);
  }

  /** @type {api.Pack["addDays"]} */
  addDays(date, days) {
    return this.#handle.call("date_add_days", date, days);
  }

  /** @type {api.Pack["opportunity"]} */
  opportunity(opportunity) {
    return this.#handle.call("opportunity_describe", opportunity);
  }

  /** @type {api.Pack["choice"]} */
  choice(choice) {
    return this.#handle.call("choice_describe", choice);
  }

  /** @type {api.Pack["costs"]} */
  costs(choice) {
    return this.#handle.call("choice_list_costs", choice);
  }

  /** @type {api.Pack["afterChoice"]} */
  afterChoice(choice) {
    return this.#handle.call("choice_read_then", choice);
  }

  /** @type {api.Pack["effects"]} */
  effects(choice) {
    return this.#handle.call("choice_list_effects", choice);
  }

  /** @type {api.Pack["stat"]} */
  stat(stat) {
    return this.#handle.call("stat_describe", stat);
  }

  /** @type {api.Pack["schedule"]} */
  schedule(schedule) {
    return this.#handle.call("schedule_describe", schedule);
  }

  /** @type {api.Pack["weatherWeight"]} */
  weatherWeight(weather, month) {
    return this.#handle.call("weather_read_weight", weather, month);
  }

  /** @type {api.Pack["storyFlags"]} */
  storyFlags(database, item) {
    return this.#handle.call("item_read_story_flags", database, item);
  }

  /** @type {api.Pack["isFallback"]} */
  isFallback(chapter) {
    return this.#handle.call("chapter_read_fallback", chapter);
  }

  /** @type {api.Pack["rank"]} */
  rank(opportunityType) {
    return this.#handle.call("opportunity_type_read_rank", opportunityType);
  }

  /** @type {api.Pack["fields"]} */
  fields(database) {
    return this.#handle.call("database_list_fields", database);
  }

  /** @type {api.Pack["values"]} */
  values(database, item, locale) {
    const { id } = this.item(database, item);
    return valuesOf(this.fields(database),
      (field) => this.#handle.call("item_list_values", database, id, field, locale));
  }

  /** @type {api.Pack["lineFields"]} */
  lineFields() {
    return this.#handle.call("pack_list_line_fields");
  }

  /** @type {api.Pack["lineValues"]} */
  lineValues(database, item, index, locale) {
    return valuesOf(this.lineFields(),
      (field) => this.#handle.call("line_list_values", database, item, index, field, locale));
  }

  /** @type {api.Pack["behaviorFields"]} */
  behaviorFields(behavior) {
    return this.#handle.call("behavior_list_fields", behavior);
  }

  /** @type {api.Pack["effectArguments"]} */
  effectArguments(choice, index, locale) {
    return valuesOf(this.#handle.call("effect_list_fields", choice, index),
      (field) => this.#handle.call("effect_list_values", choice, index, field, locale));
  }

  /** @type {api.Pack["eventArguments"]} */
  eventArguments(event, locale) {
    return valuesOf(this.#handle.call("effect_list_fields", event.choice, event.effect),
      (field) => this.#handle.call("event_list_values", event, field, locale));
  }

  /** @type {api.Pack["assets"]} */
  assets() {
    return this.#handle.call("pack_list_assets").map((/** @type {{path: string}} */ asset) => asset.path);
  }

  /** @type {api.Pack["asset"]} */
  asset(path) {
    const { data, size } = this.#handle.call("asset_find", path);
    return data === 0 ? null : this.#handle.library.heap.bytes(data, size).slice();
  }

  /** @type {api.Pack["assetAddOn"]} */
  assetAddOn(path) {
    return this.#handle.call("asset_read_add_on", path);
  }

  verifyAssets() {
    this.#handle.call("pack_verify_assets");
  }

  /** @type {api.Pack["background"]} */
  background(scenario) {
    return this.#handle.call("scenario_read_background", scenario);
  }

  /** @type {api.Pack["objects"]} */
  objects(scenario, locale) {
    return this.#handle.call("scenario_list_objects", scenario, locale);
  }

  /** @type {api.Pack["states"]} */
  states(scenario, object) {
    return this.#handle.call("object_list_states", scenario, object);
  }

  /** @type {api.Pack["stateName"]} */
  stateName(scenario, object, state, locale) {
    return this.#handle.call("state_read_name", scenario, object, state, locale);
  }

  /** @type {api.Pack["steps"]} */
  steps(scenario) {
    return this.#handle.call("scenario_list_steps", scenario);
  }

  /** @type {api.Pack["message"]} */
  message(step, locale) {
    return this.#handle.call("step_read_message", step, locale);
  }

  /** @type {api.Pack["postconditions"]} */
  postconditions(step) {
    return this.#handle.call("step_list_postconditions", step);
  }
}
