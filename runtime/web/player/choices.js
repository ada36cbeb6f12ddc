// The open conversation's menu: what each choice costs and can do, or why it is closed.
import { h } from "./dom.js";
import { needsText, priceText } from "./needs.js";
import { previewChip } from "./outcomes.js";
import { reasonOutline } from "./reasons.js";
/** @import { Game } from "./game.js" */
/** @import { Preview } from "../../bindings/js/thorp.js" */

/**
 * @param {Game} game
 * @param {string} choice
 * @param {number} index of one of its costs
 * @param {string | null} speaker
 */
function priceChip(game, choice, index, speaker) {
  return h("span", { class: "chip price" }, priceText(game, choice, index, speaker));
}

/**
 * @param {Game} game
 * @param {string} choice
 * @param {string | null} speaker
 */
function offerChips(game, choice, speaker) {
  const { pack, village } = game;
  const costs = pack.costs(choice);
  const isPrice = (/** @type {Preview} */ { stat, villager, min, max }) => min === max && (villager ?? speaker) === speaker
    && costs.some((cost) => cost.stat === stat && cost.amount === village.stat(stat, villager) - min);
  return [
    ...costs.map((_, index) => priceChip(game, choice, index, speaker)),
    ...village.previews(choice).filter((preview) => !isPrice(preview)).map((preview) => previewChip(game, preview, speaker)),
  ];
}

/**
 * @param {Game} game
 * @param {string} choice
 * @param {string | null} speaker
 * @returns {HTMLElement[]} nothing if it stays hidden
 */
function closedChips(game, choice, speaker) {
  const { pack, village } = game;
  const reasons = village.obstacles("choices", choice);
  if (game.writerOpen) {
    return reasonOutline(village, "choices", reasons)
      .map(({ text, depth }) => h("span", { class: "chip reason", lang: "en", "--depth": depth }, text));
  }
  const needs = needsText(game, reasons).map((text) => h("span", { class: "chip need" }, text));
  const affordable = [...pack.costs(choice).keys()]
    .filter((index) => !reasons.some((reason) => reason.kind === "cost" && reason.index === index));
  return needs.length > 0 ? [...needs, ...affordable.map((index) => priceChip(game, choice, index, speaker))] : [];
}

/**
 * @param {Game} game
 * @param {string | null} speaker
 */
export function choiceButtons(game, speaker) {
  const offers = game.village.offers();
  return game.village.menu().map((choice) => {
    const offered = offers.includes(choice);
    const chips = offered ? offerChips(game, choice, speaker) : closedChips(game, choice, speaker);
    const click = () => game.choose(choice);
    return (offered || chips.length > 0) && h("button",
      { type: "button", class: "choice", "data-key": `choice:${choice}`, disabled: !offered, click },
      h("span", { dir: "auto" }, game.reader.answer(choice, speaker)),
      chips.length > 0 && h("span", { class: "chips" }, chips));
  });
}
