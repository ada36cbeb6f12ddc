// A box for a date. The browser's own knows only the Gregorian calendar.
import { field, h, select } from "./dom.js";
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} DateBoxOptions
 * @property {string} key
 * @property {string} label
 * @property {string} [value] the date that was asked for, if any
 * @property {string} usual the date that comes without asking
 * @property {{dayOfMonth: string, month: string, yearNumber: string}} words
 * @property {(date: string | undefined) => void} onChange
 */

/** @param {(string | number)[]} parts the year, the month and the day */
function isoDate(...parts) {
  return parts.map((part, i) => String(part).padStart(i === 0 ? 4 : 2, "0")).join("-");
}

/**
 * @param {Game} game
 * @param {DateBoxOptions} options
 */
function ownDateBox({ pack, reader }, { key, label, usual, value = usual, words, onChange }) {
  const [firstYear, firstMonth, firstDay] = value.slice(0, 10).split("-").map(Number);
  const day = select(`${key}:day`, [], "", { "aria-label": words.dayOfMonth });
  const month = select(`${key}:month`, pack.items("months").map((id, i) => [String(i + 1), reader.name("months", id)]),
    String(firstMonth), { "aria-label": words.month });
  const year = h("input", {
    "data-key": `${key}:year`, "aria-label": words.yearNumber, value: firstYear,
    type: "number", min: 1, max: 9999, required: true,
  });
  const offerDays = (/** @type {number} */ wanted) => {
    const { daysInMonth } = pack.date(isoDate(1, month.value, 1));
    day.replaceChildren(...Array.from({ length: daysInMonth }, (_, i) => h("option", {}, i + 1)));
    day.value = String(Math.min(wanted, daysInMonth));
  };
  const input = () => {
    offerDays(Number(day.value));
    onChange(year.validity.valid ? isoDate(year.valueAsNumber, month.value, day.value) : undefined);
  };
  offerDays(firstDay);
  return h("div", { class: "field date", role: "group", "aria-label": label, input },
    h("span", {}, label), h("div", {}, day, month, year));
}

/**
 * @param {Game} game
 * @param {DateBoxOptions} options
 */
export function dateBox(game, options) {
  if (game.pack.calendar().hasOwnMonths) {
    return ownDateBox(game, options);
  }
  const { key, label, value, onChange } = options;
  const box = h("input",
    { "data-key": key, type: "date", max: "9999-12-31", value, input: () => onChange(box.value || undefined) });
  return field(label, box);
}
