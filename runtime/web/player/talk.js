// The right page during a visit: the conversation so far, and the choices.
import { meter, villagerStats } from "./almanac.js";
import { hostName } from "./board.js";
import { button, h } from "./dom.js";
import { outcomeChips, previewChip, spokenLines } from "./outcomes.js";
import { portrait } from "./pictures.js";
import { boundsText, reasonText } from "./reasons.js";
/** @import { Game } from "./game.js" */
/** @import { Slot } from "../../bindings/js/thorp.js" */

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
function transcript(game, slot, opportunity) {
  const { reader } = game;
  const lines = reader.lines("opportunities", opportunity);
  const text = reader.text("opportunities", opportunity);
  const untold = !text && lines.length === 0;
  // Where there are no lines, the text is all that the villager has to say.
  const opening = text ? [{ speaker: lines.length > 0 ? null : slot.villager, text }, ...lines] : lines;
  return h("div", { class: "transcript", id: "transcript" },
    spokenLines(game, untold ? [{ speaker: null, text: reader.name("opportunities", opportunity) }] : opening),
    game.village.madeAt(slot.spawnpoint, game.shownDay).map((choice) => [
      h("p", { class: "line mine", dir: "auto" }, h("b", {}, reader.player || reader.words.you), reader.answer(choice)),
      ...spokenLines(game, reader.lines("choices", choice)),
    ]),
    outcomeChips(game));
}

/**
 * Testers see a closed choice only if stats alone are in its way, since any other would give the story away.
 * @param {Game} game
 * @param {string} choice
 * @returns {string[]} nothing if it stays hidden
 */
function whyClosed(game, choice) {
  const { reader, pack, village } = game;
  const obstacles = village.obstacles("choices", choice);
  if (game.writerOpen) {
    return obstacles.map((reason) => reasonText(village, reason));
  }
  const requirements = pack.requirements("choices", choice);
  const needs = obstacles.map(({ kind, index }) => (kind === "requirement" ? requirements[index] : null))
    .map((need) => need?.stat && `${reader.words.needs} ${reader.statName(need.stat, need.villager)} ${boundsText(need)}`);
  return needs.every(Boolean) ? needs.map(String) : [];
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
function choiceButtons(game, slot, opportunity) {
  const offers = game.village.offers();
  return game.pack.links("opportunities", opportunity, "choices").map((choice) => {
    const offered = offers.includes(choice);
    const chips = offered
      ? game.village.previews(choice).map((preview) => previewChip(game, preview, slot.villager))
      : whyClosed(game, choice).map((text) => h("span", { class: "chip" }, text));
    return (offered || chips.length > 0) && h("button",
      { type: "button", class: "choice", "data-key": `choice:${choice}`, disabled: !offered, click: () => game.choose(choice) },
      h("span", { dir: "auto" }, game.reader.answer(choice)),
      chips.length > 0 && h("span", { class: "chips" }, chips));
  });
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
function answers(game, slot, opportunity) {
  const { reader, village } = game;
  const isOpen = slot.live && village.info().openSpawnpoint === slot.spawnpoint;
  const started = game.news.findLast(({ kind }) => kind === "scenario")?.item;
  return h("div", { class: "answers" },
    started && button("begin",
      { label: reader.words.begin(reader.name("scenarios", started)), symbol: "puzzle", class: "button primary" },
      () => game.enterScene()),
    isOpen && choiceButtons(game, slot, opportunity),
    isOpen && village.offers().length === 0 && h("p", { class: "aside" }, reader.words.nothingToSay),
    button("end-visit", {
      label: isOpen ? reader.words.leave : reader.words.goOn,
      class: isOpen || started ? "button quiet" : "button primary",
    }, () => game.endVisit()));
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
export function talkPage(game, slot, opportunity) {
  const { reader } = game;
  const { villager } = slot;
  const known = villager && game.pastDay === null && game.pack.has("villagers", villager);
  return [
    h("header", { class: "host" }, portrait(game, villager),
      h("div", {},
        h("h2", { title: villager && reader.text("villagers", villager) }, hostName(game, slot)),
        h("small", {}, `${reader.name("destinations", slot.destination)} · ${reader.name("spawnpoints", slot.spawnpoint)}`)),
      known && h("div", { class: "meters" }, villagerStats(game).slice(0, 2)
        .map((stat) => meter(game, stat, villager, reader.name("stats", stat))))),
    transcript(game, slot, opportunity),
    answers(game, slot, opportunity),
  ];
}
