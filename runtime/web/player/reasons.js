// The runtime's reasons and findings as sentences for a writer, by the rules of runtime/wording/sentences.def.
import { BLANKS } from "./blanks.js";
import { FINDINGS, PHRASES, QUANTITIES, REASONS } from "./sentences.js";
/** @import { Finding, Pack, Reason, Village } from "../../bindings/js/thorp.js" */
/** @import { Topic } from "./blanks.js" */
/** @import { BlankName } from "./sentences.js" */

const BRACES = /\{(\??)(\w+)(?::(\w+))?\}/g;

/**
 * Here and below, null is nothing to say.
 * @param {Topic} topic
 * @param {string} name
 * @param {string} [database]
 */
function sayBraces(topic, name, database) {
  if (name === "quantity") {
    return topic.clause ? sayRow(topic, QUANTITIES[topic.clause.quantity]) : null;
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
 * @param {Pack} pack
 * @param {Reason} reason
 */
export function decidingClause(pack, { kind, database, item, index }) {
  switch (kind) {
    case "clauseFails":
    case "clauseHolds":
      return index;
    case "requirement":
      return pack.clauses(database, item)[index];
    case "cost":
      return pack.clauses(database, item).at(index - pack.costs(item).length);
    default:
      return undefined;
  }
}

/**
 * @param {Village} village
 * @param {string} asked the database of the item that was asked about
 * @param {Reason} reason
 */
export function reasonText(village, asked, reason) {
  const clauseNumber = decidingClause(village.pack, reason);
  const topic = { ...reason, village, asked, clauseNumber, clause: clauseNumber ? village.pack.clause(clauseNumber) : undefined };
  return sayRow(topic, REASONS[reason.kind]) ?? String(sayBraces(topic, "unknown_reason"));
}

/**
 * The sentences to show, and how deep. A requirement whose clause follows it would only announce that, so it is left out.
 * @param {Village} village
 * @param {string} asked
 * @param {Reason[]} reasons
 */
export function reasonOutline(village, asked, reasons) {
  const shownAt = [0];
  return reasons.flatMap((reason, i) => {
    const isLeftOut = reason.kind === "requirement" && reasons[i + 1]?.depth > reason.depth;
    const depth = shownAt[reason.depth];
    shownAt[reason.depth + 1] = depth + (isLeftOut ? 0 : 1);
    return isLeftOut ? [] : [{ reason, text: reasonText(village, asked, reason), depth }];
  });
}

/**
 * @param {Village} village
 * @param {Finding} finding
 */
export function findingText(village, finding) {
  const topic = { ...finding, village, database: finding.database ?? "", item: finding.item ?? "" };
  return sayRow(topic, FINDINGS[finding.kind]) ?? String(sayBraces(topic, "unknown_finding"));
}
