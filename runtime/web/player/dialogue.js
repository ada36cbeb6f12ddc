// Passages as the tester reads them: a conversation so far, and what happened by itself.
import { h } from "./dom.js";
import { happeningChips, spokenLines } from "./outcomes.js";
import { automaticPassages } from "./passages.js";
/** @import { Game } from "./game.js" */
/** @import { Passage } from "./passages.js" */

const HAPPENINGS_SHOWN = 40;

/**
 * A line that names a stat keeps the value that it was first shown with, or "you have two" would change as you pay.
 * @param {Game} game
 * @param {Passage} passage
 */
export function saidLines({ reader, hasTranscript, heard, shownBoard }, { database, item, villager, number, said }) {
  const key = JSON.stringify([shownBoard, number, database, item, villager, reader.locale, [...reader.given]]);
  const lines = heard.get(key) ?? reader.lines(database, item, villager);
  if (number !== undefined) {
    heard.set(key, lines);
  }
  return lines.filter((_, position) => !hasTranscript || said.includes(position));
}

/**
 * @param {Game} game
 * @param {Passage} passage
 */
function firstOpening(game, passage) {
  const { reader } = game;
  const { item, villager } = passage;
  const text = reader.text("opportunities", item, villager);
  // Where there are no lines, the text is all that the villager has to say.
  const speaker = reader.lines("opportunities", item).length > 0 ? null : villager;
  return spokenLines(game, [...(text ? [{ speaker, text }] : []), ...saidLines(game, passage)]);
}

/**
 * Each opening says its lines again, but they are shown once.
 * @param {Game} game
 * @param {Passage} passage
 * @param {Passage[]} before
 */
function openingLines(game, passage, before) {
  const openings = before.filter(({ kind }) => kind === "open");
  const said = passage.said.filter((position) => !openings.some((earlier) => earlier.said.includes(position)));
  return openings.length === 0 ? firstOpening(game, passage) : spokenLines(game, saidLines(game, { ...passage, said }));
}

/**
 * @param {Game} game
 * @param {Passage} passage
 */
function choiceLines(game, passage) {
  const { reader } = game;
  const { kind, item, villager } = passage;
  const isAnswer = kind === "call";
  const text = !isAnswer && reader.lines("choices", item).length === 0 && reader.text("choices", item, villager);
  return [
    isAnswer && h("p", { class: "line mine", dir: "auto" },
      h("b", { dir: "auto" }, reader.player || reader.words.you), reader.answer(item, villager)),
    ...spokenLines(game, text ? [{ speaker: villager, text }] : saidLines(game, passage)),
  ];
}

/**
 * @param {Game} game
 * @param {Passage[]} passages of one conversation
 */
export function conversationLines(game, passages) {
  return passages.flatMap((passage, i) => {
    if (passage.kind === "visit") {
      return [];
    }
    return passage.kind === "open" ? openingLines(game, passage, passages.slice(0, i)) : choiceLines(game, passage);
  }).filter(Boolean);
}

/**
 * What an automatic choice is, and for whom it was made.
 * @param {Game} game
 * @param {Passage} passage
 */
function happeningTitle({ reader }, { kind, item, villager }) {
  const title = kind === "automatic" && reader.answer(item, villager);
  const parts = [title !== item && title, villager && reader.name("villagers", villager)].filter(Boolean);
  return parts.length > 0 && h("h4", { dir: "auto" }, parts.join(" · "));
}

/**
 * The lines of the automatic choices, and their outcomes, that came with the board on show.
 * @param {Game} game
 */
export function happenings(game) {
  const { reader } = game;
  const told = automaticPassages(game).filter(({ said }) => said.length > 0);
  const chips = happeningChips(game, told.map(({ item }) => item));
  return (told.length > 0 || chips) && h("section", { id: "happenings", role: "status" },
    h("h3", {}, reader.words.meanwhile),
    told.slice(0, HAPPENINGS_SHOWN).map((passage) =>
      h("div", {}, happeningTitle(game, passage), spokenLines(game, saidLines(game, passage)))),
    told.length > HAPPENINGS_SHOWN && h("small", {}, reader.words.andMore(told.length - HAPPENINGS_SHOWN)),
    chips);
}
