// The dialog for the tester's name, language and placeholders, saves, and a new game.
import { dateBox } from "./datebox.js";
import { button, field, fill, h, keepingFocus, part, select } from "./dom.js";
import { languageTag } from "./reader.js";
import { downloadSave } from "./saves.js";
import { embeddedBytes, recall, remember } from "./storage.js";
/** @import { Game } from "./game.js" */
/** @import { Reader } from "./reader.js" */

const settingsDialog = () => /** @type {HTMLDialogElement} */ (part("settings"));

/** A redraw may have replaced the button that opened the dialog, so the browser cannot give it the focus back. */
function closeSettings() {
  keepingFocus(["settings"], () => settingsDialog().close());
}

/** @param {string} locale is named in its own language */
function languageName(locale) {
  const tag = languageTag(locale);
  const name = (tag && new Intl.DisplayNames([tag], { type: "language" }).of(tag)) || locale;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/**
 * Reads as the tester last asked to.
 * @param {Reader} reader
 * @param {string | undefined} locale that the address asks for, and which then is the tester's choice
 */
export function restoreReader(reader, locale) {
  if (locale !== undefined) {
    remember("locale", locale);
  }
  reader.readIn(locale ?? recall("locale") ?? "");
  reader.given = new Map([...new URLSearchParams(recall("placeholders") ?? ""), ["player", recall("player") ?? ""]]);
}

/** @returns {Map<string, string[]>} the values of each placeholder that the content declares; none if any will do */
function declaredPlaceholders() {
  return new Map(Object.entries(JSON.parse(new TextDecoder().decode(embeddedBytes("placeholders")))));
}

/**
 * @param {Game} game
 * @param {string} name of a placeholder
 * @param {string} value
 */
function give(game, name, value) {
  const { given } = game.reader;
  given.set(name, value);
  remember("player", game.reader.player);
  remember("placeholders", String(new URLSearchParams([...given].filter(([, text]) => text))));
  game.show();
}

/**
 * @param {Game} game
 * @param {string} name of a placeholder
 * @param {string[]} values
 */
function placeholderList(game, name, values) {
  const list = select(`placeholder:${name}`, ["", ...values].map((value) => [value, value || "–"]),
    game.reader.given.get(name) ?? "", { change: () => give(game, name, list.value) });
  return list;
}

/**
 * @param {Game} game
 * @param {string} name of a placeholder
 * @param {string} key
 */
function placeholderBox(game, name, key) {
  const { given, words } = game.reader;
  const box = h("input", {
    "data-key": key, value: given.get(name), placeholder: name === "player" && words.someone, maxlength: 40, dir: "auto",
    input: () => give(game, name, box.value.trim()),
  });
  return box;
}

/** @param {Game} game */
function placeholderFields(game) {
  const { asked, given, words } = game.reader;
  const declared = declaredPlaceholders();
  const names = [...new Set([...declared.keys(), ...asked, ...given.keys()])].filter((name) => name !== "player").sort();
  const control = (/** @type {string} */ name, values = declared.get(name) ?? []) =>
    (values.length > 0 ? placeholderList(game, name, values) : placeholderBox(game, name, `placeholder:${name}`));
  return names.length > 0 && h("section", {}, h("h3", {}, words.placeholders),
    h("div", { class: "row" }, names.map((name) => field(name, control(name)))));
}

/** @param {Game} game */
function readerFields(game) {
  const { pack, reader } = game;
  const source = pack.info().locale;
  /** @type {[string, string][]} */
  const translations = pack.locales().map((locale) => [locale, languageName(locale)]);
  const languages = select("language", [["", source ? languageName(source) : reader.words.sourceText], ...translations],
    reader.locale ?? "", {
      change() {
        remember("locale", languages.value);
        reader.readIn(languages.value);
        game.show();
        keepingFocus([], () => drawSettings(game));
      },
    });
  return h("section", { class: "row" }, field(reader.words.name, placeholderBox(game, "player", "name")),
    translations.length > 0 && field(reader.words.language, languages));
}

/** @param {Game} game */
function saveFields(game) {
  const { words } = game.reader;
  const picker = h("input", {
    type: "file", id: "save-file", hidden: true,
    async change() {
      const bytes = await picker.files?.[0]?.arrayBuffer();
      if (bytes) {
        closeSettings();
        game.load(new Uint8Array(bytes));
      }
    },
  });
  return h("section", {}, h("h3", {}, words.saves), h("div", { class: "row" },
    button("save", { label: words.save, symbol: "save" }, () => downloadSave(game, game.village.save())),
    button("load", { label: words.load, symbol: "load" }, () => picker.click()), picker));
}

/** @param {Game} game */
function newGameFields(game) {
  const { words } = game.reader;
  const seed = h("input", { "data-key": "seed", placeholder: words.anySeed, spellcheck: "false" });
  /** @type {string | undefined} */
  let date;
  const firstDay = dateBox(game, {
    key: "start-date", label: words.startDate, usual: game.pack.calendar().firstDate, words, onChange: (asked) => (date = asked),
  });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    closeSettings();
    game.startAgain({ seed: seed.value || undefined, date });
  };
  return h("form", { submit }, h("h3", {}, words.newGame),
    h("p", { class: "seed" }, `${words.currentSeed} `, h("code", { id: "seed" }, game.village.info().seed)),
    h("div", { class: "row" }, field(words.seed, seed), firstDay),
    h("button", { class: "button primary", "data-key": "start" }, words.start));
}

/** @param {Game} game */
function drawSettings(game) {
  const { words } = game.reader;
  fill("settings",
    h("header", {}, h("h2", { id: "settings-title" }, words.settings),
      button("close-settings", { label: words.close, symbol: "error", class: "button round" }, closeSettings)),
    readerFields(game), placeholderFields(game), saveFields(game), game.hasVillage && newGameFields(game));
}

/** @param {Game} game */
export function openSettings(game) {
  drawSettings(game);
  settingsDialog().oncancel = closeSettings;
  settingsDialog().showModal();
}
