// The right page during a conversation: who is there, what has been said, and the choices.
import { meter, villagerStats } from "./almanac.js";
import { hostName, slotVillagers } from "./board.js";
import { choiceButtons } from "./choices.js";
import { conversationLines } from "./dialogue.js";
import { button, h, part } from "./dom.js";
import { outcomeChips, spokenLines } from "./outcomes.js";
import { passagesAt, slotPassages, visitPlace } from "./passages.js";
import { portraits } from "./pictures.js";
/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Slot } from "../../bindings/js/thorp.js" */

/**
 * @param {Game} game
 * @param {string} text
 */
function narration(game, text) {
  return spokenLines(game, [{ speaker: null, text }]);
}

/**
 * @param {Game} game
 * @param {string | null} speaker
 */
function answers(game, speaker) {
  const { reader, village } = game;
  const isOpen = game.past === null && game.openPlace === game.place && village.conversation()?.isLive;
  const started = game.news.findLast(({ kind }) => kind === "scenario")?.item;
  return h("div", { class: "answers", id: "answers" },
    started && button("begin",
      { label: reader.words.begin(reader.name("scenarios", started)), symbol: "puzzle", class: "button primary" },
      () => game.enterScene()),
    isOpen && choiceButtons(game, speaker),
    isOpen && village.offers().length === 0 && h("p", { class: "aside" }, reader.words.nothingToSay),
    button("end-visit", {
      label: isOpen ? reader.words.leave : reader.words.goOn,
      class: isOpen || started ? "button quiet" : "button primary",
    }, () => game.endVisit()));
}

/**
 * @param {Game} game
 * @param {{villagers: string[], name: string, where: string[], lines: Child}} talk whose first villager is the speaker
 */
function conversationPage(game, { villagers, name, where, lines }) {
  const { reader } = game;
  const [speaker = null] = villagers;
  const known = speaker && villagers.length === 1 && game.past === null;
  return [
    h("header", { class: "host" }, portraits(game, villagers),
      h("div", {},
        h("h2", { title: speaker && reader.text("villagers", speaker) }, name),
        h("small", {}, where.join(" · "))),
      known && h("div", { class: "meters" }, villagerStats(game).slice(0, 2)
        .map((stat) => meter(game.village, stat, speaker, reader.name("stats", stat))))),
    h("div", { class: "transcript", id: "transcript" }, lines, outcomeChips(game)),
    answers(game, speaker),
  ];
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} opportunity
 */
export function slotPage(game, slot, opportunity) {
  const { pack, reader } = game;
  const hasTopics = pack.links("opportunities", opportunity, "topics").length > 0;
  const untold = !reader.text("opportunities", opportunity) && reader.lines("opportunities", opportunity).length === 0;
  const lines = conversationLines(game, slotPassages(game, slot, opportunity));
  const title = untold && (!hasTopics || lines.length === 0) && reader.name("opportunities", opportunity);
  return conversationPage(game, {
    villagers: slotVillagers(game, slot),
    name: hostName(game, slot),
    where: [reader.name("destinations", slot.destination), reader.name("spawnpoints", slot.spawnpoint)],
    lines: game.hasTranscript && !slot.opened
      ? narration(game, reader.words.unopened)
      : [...(title ? narration(game, title) : []), ...lines],
  });
}

/**
 * @param {Game} game
 * @param {string} villager
 * @param {string} destination
 */
export function visitPage(game, villager, destination) {
  const { reader } = game;
  const name = reader.name("villagers", villager);
  const passages = passagesAt(game, visitPlace(villager));
  const unvisited = game.shownVillage ? reader.words.unvisited(name) : reader.words.notKept;
  const text = passages.length > 0 || (!game.past && game.openPlace === game.place) ? reader.words.walkUp(name) : unvisited;
  return conversationPage(game, {
    villagers: [villager],
    name,
    where: [reader.name("destinations", destination)],
    lines: [narration(game, text), conversationLines(game, passages)],
  });
}

/** Once a conversation is on the page, brings the tester's last answer and the first offered choice into view. */
export function scrollConversation() {
  const [spoken, menu] = [part("transcript"), part("answers")];
  spoken.style.setProperty("--whole", `${spoken.scrollHeight}px`);
  menu.classList.toggle("scrolls", menu.scrollHeight > menu.clientHeight);
  const latest = /** @type {HTMLElement | undefined} */ ([...spoken.querySelectorAll(".mine")].at(-1));
  spoken.scrollTo(0, latest?.offsetTop ?? 0);
  const offered = /** @type {HTMLElement | null} */ (menu.querySelector(".choice:enabled"));
  if (offered && offered.offsetTop > menu.clientHeight / 2) {
    menu.scrollTo(0, offered.offsetTop - menu.clientHeight / 4);
  }
}
