// The scenario menu, and a running scenario with its messages and log.
import { saidLines } from "./dialogue.js";
import { button, fill, h, icon, part } from "./dom.js";
import { Hand } from "./hand.js";
import { outcomeChips, spokenLines } from "./outcomes.js";
import { passagesOf } from "./passages.js";
import { Stage } from "./stage.js";
/** @import { Game } from "./game.js" */
/** @import { ObjectState, Step } from "../../bindings/js/thorp.js" */

/** Past this many, the menu leaves out the pictures, each of which is a whole stage. */
const PICTURED_SCENARIOS = 24;
const LOG_SHOWN = 300;

/** @type {Stage | null} */
let currentStage = null;

/**
 * @param {Game} game
 * @param {string} scenario as it starts
 */
function scenarioPicture(game, scenario) {
  const stage = new Stage(game, scenario);
  stage.update(game, new Map([...stage.pieces.keys()].map((id) => [id, game.pack.states(scenario, id)[0].id])));
  stage.pieces.forEach(({ element }) => element.removeAttribute("data-key"));
  return h("div", { class: "picture", inert: true }, stage.element);
}

/** @param {Game} game */
export function drawMenu(game) {
  const { words } = game.reader;
  const scenarios = game.pack.items("scenarios");
  const remark = scenarios.length === 0 ? words.noScenarios : game.hasVillage && words.practice;
  fill("menu", game.screen === "menu" && [
    h("h2", { class: "heading" }, words.chooseScenario),
    remark && h("p", { class: "aside" }, remark),
    h("ul", {}, scenarios.map((id, i) => h("li", {}, i < PICTURED_SCENARIOS && scenarioPicture(game, id),
      button(`scenario:${id}`, { label: game.reader.name("scenarios", id), class: "caption" }, () => game.startScenario(id))))),
  ]);
}

/**
 * @param {string} type
 * @param {string} label
 * @param {string} text
 */
function messageRow(type, label, text) {
  return h("p", { class: "message", "data-type": type },
    h("span", { class: "badge", role: "img", "aria-label": label }, icon(type)), h("span", { dir: "auto" }, text));
}

/**
 * @param {Game} game
 * @param {Step} step
 */
function stepRow({ reader }, step) {
  return messageRow(step.type, reader.words.types[step.type], reader.message(step));
}

/**
 * @param {Game} game
 * @param {NonNullable<Game["hint"]>} hint
 */
function hintText({ reader }, hint) {
  const { words } = reader;
  if (hint.kind !== "move") {
    return words.hints[hint.kind];
  }
  const { scenario, actor, receiver } = /** @type {Step} */ (hint.step);
  const name = reader.objectName(scenario, actor.object);
  const move = receiver ? words.hintDrag(name, reader.objectName(scenario, receiver.object)) : words.hintClick(name);
  return `${move} ${words.movesLeft(hint.moves)}`;
}

/** @param {Game} game */
function drawMessage(game) {
  const { words } = game.reader;
  const { hint, stageVillage } = game;
  const move = game.lastMove ?? (stageVillage.info().won ? stageVillage.log().findLast(({ type }) => type === "gold") : null);
  const advice = hint ? hintText(game, hint) : words.howTo;
  fill("message", move && game.reader.message(move) && !hint ? stepRow(game, move) : messageRow("hint", words.hint, advice));
}

/** @param {(ObjectState | null)[]} sides */
function moveKey(...sides) {
  return JSON.stringify(sides.map((side) => [side?.object, side?.state]));
}

/**
 * @param {Game} game
 * @param {string} scenario
 */
function mountStage(game, scenario) {
  const stage = new Stage(game, scenario);
  const steps = new Set(game.pack.steps(scenario).map(({ actor, receiver }) => moveKey(actor, receiver)));
  new Hand(stage, {
    move: (object, receivers) => game.move(object, receivers),
    takerOf(object, receivers) {
      const states = game.stageVillage.objects();
      const side = (/** @type {string} */ id) => ({ object: id, state: states.get(id) ?? "" });
      return receivers.find((receiver) => steps.has(moveKey(side(object), side(receiver)))) ?? receivers[0];
    },
    carry(object) {
      const { words } = game.reader;
      if (object) {
        fill("message", messageRow("hint", words.hint, words.carrying(game.reader.objectName(scenario, object))));
      } else {
        drawMessage(game);
      }
    },
  });
  fill("stage", stage.element);
  return stage;
}

/**
 * The win, and whatever the choice that it made has to say.
 * @param {Game} game
 * @param {boolean} won
 */
function victory(game, won) {
  const { reader } = game;
  const made = passagesOf(game.prize);
  return (won || made.length > 0) && [
    h("h3", {}, icon("gold"), reader.words.won),
    h("div", {}, spokenLines(game, made.flatMap((passage) => saidLines(game, passage))), outcomeChips(game, game.prize)),
    won && button("finish", { label: reader.words.goOn, class: "button primary" }, () => game.goHome()),
  ];
}

/** @param {Game} game */
function drawLog(game) {
  const { words } = game.reader;
  const log = game.logOpen ? game.stageVillage.log().slice(-LOG_SHOWN) : null;
  const list = log && h("div", { class: "entries", tabindex: 0 },
    log.length > 0 ? log.map((step) => stepRow(game, step)) : h("p", { class: "aside" }, words.emptyLog));
  fill("log", list && [h("h3", {}, words.log), list]);
  list?.scrollTo(0, list.scrollHeight);
}

/** @param {Game} game */
export function drawScene(game) {
  const { reader, stageVillage } = game;
  const { words } = reader;
  const { scenario, won } = stageVillage.info();
  part("scene").hidden = game.screen !== "scene";
  if (game.screen !== "scene" || !scenario) {
    currentStage = null;
    return;
  }
  if (currentStage?.scenario !== scenario) {
    currentStage = mountStage(game, scenario);
  }
  currentStage.update(game, stageVillage.objects());
  fill("scene-bar",
    button("home", { label: words.home, symbol: "home" }, () => game.goHome()),
    h("h2", {}, reader.name("scenarios", scenario)),
    button("hint", { label: words.hint, symbol: "hint" }, () => game.askForHint()),
    button("reset", { label: words.reset, symbol: "reset" }, () => game.play(() => stageVillage.resetRun())),
    button("log", { label: words.log, symbol: "list", "aria-pressed": game.logOpen },
      () => game.show({ logOpen: !game.logOpen })));
  drawMessage(game);
  fill("victory", victory(game, won));
  fill("keys", words.keys);
  drawLog(game);
}
