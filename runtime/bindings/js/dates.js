// A thorp_date is ISO 8601 text in JavaScript: "2026-08-13", or "2026-08-13T07:30:00.000" with a time of day.
import { ThorpError } from "./error.js";

/** @typedef {{year: number, month: number, day: number, time: number}} DateParts */

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)(?:T([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{3}))?)?)?$/;

/** @param {DateParts} parts */
export function dateToText({ year, month, day, time }) {
  if (year === 0) {
    return null;
  }
  const date = [year, month, day].map((part, i) => String(part).padStart(i === 0 ? 4 : 2, "0")).join("-");
  return time === 0 ? date : date + new Date(time).toISOString().slice(10, -1);
}

/**
 * A Date counts as it reads on the player's own clock. Whether the date exists is for the runtime to say.
 * @param {string | Date} date
 * @returns {DateParts}
 */
export function dateToParts(date) {
  const [year, month, day, hours, minutes, seconds, milliseconds] = date instanceof Date
    ? [date.getFullYear(), date.getMonth() + 1, date.getDate(),
      date.getHours(), date.getMinutes(), date.getSeconds(), date.getMilliseconds()]
    : ISO_DATE.exec(date)?.slice(1).map((part) => Number(part ?? 0)) ?? [];
  // All zeroes would ask the runtime for the next day instead.
  if (!year) {
    throw new ThorpError("date", `"${date}" is not a date such as 2026-08-13`);
  }
  return { year, month, day, time: ((hours * 60 + minutes) * 60 + seconds) * 1000 + milliseconds };
}
