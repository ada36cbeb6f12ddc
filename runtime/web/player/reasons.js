// The runtime's reasons and findings as sentences for a writer, by the rules of runtime/wording/sentences.def.
import { BLANKS } from "./blanks.js";
import { FINDINGS, PHRASES, QUANTITIES, REASONS } from "./sentences.js";
/** @import { Finding, Reason, Requirement, Village } from "../../bindings/js/thorp.js" */
/** @import { Topic } from "./blanks.js" */
/** @import { BlankName } from "./sentences.js" */

const BRACES = /\{(\??)(\w+)(?::(\w+))?\}/g;

/**
 * For a player, in any language.
 * @param {Requirement} requirement
 */
export function boundsText({ atLeast, atMost }) {
  if (Number.isFinite(atLeast) && Number.isFinite(atMost)) {
    return atLeast === atMost ? `= ${atLeast}` : `${atLeast} … ${atMost}`;
  }
  return Number.isFinite(atLeast) ? `≥ ${atLeast}` : `≤ ${atMost}`;
}

/**
 * Here and below, null is nothing to say.
 * @param {Topic} topic
 * @param {string} name
 * @param {string} [database]
 */
function sayBraces(topic, name, database) {
  if (name === "quantity") {
    return topic.requirement ? sayRow(topic, QUANTITIES[topic.requirement.quantity]) : null;
  }
  return name in PHRASES ? sayRow(topic, PHRASES[name]) : BLANKS[/** @type {BlankName} */ (name)](topic, database) ?? null;
}

/**
 * @param {Topic} topic
 * @param {string} wording
 */
function sayWording(topic, wording) {
  let text = "";
  let end = 0;
  for (const { 0: braces, 1: hidden, 2: name, 3: database, index } of wording.matchAll(BRACES)) {
    const said = sayBraces(topic, name, database);
    if (said === null) {
      return null;
    }
    text += wording.slice(end, index) + (hidden ? "" : said);
    end = index + braces.length;
  }
  return text + wording.slice(end);
}

/**
 * @param {Topic} topic
 * @param {string[]} wordings
 * @returns {string | null}
 */
function sayRow(topic, wordings = []) {
  for (const wording of wordings) {
    const said = sayWording(topic, wording);
    if (said !== null) {
      return said;
    }
  }
  return null;
}

/**
 * @param {Village} village
 * @param {Reason} reason
 */
export function reasonText(village, reason) {
  const { kind, database, item, index } = reason;
  const requirement = kind === "requirement" ? village.pack.requirements(database, item)[index] : undefined;
  const topic = { ...reason, village, requirement };
  return sayRow(topic, REASONS[kind]) ?? String(sayBraces(topic, "unknown_reason"));
}

/**
 * @param {Village} village
 * @param {Finding} finding
 */
export function findingText(village, finding) {
  const topic = { ...finding, village, database: finding.database ?? "", item: finding.item ?? "" };
  return sayRow(topic, FINDINGS[finding.kind]) ?? String(sayBraces(topic, "unknown_finding"));
}
