// What stands between the tester and the loss of a game: a question, and banners that stay until they are dealt with.
import { button, fill, h, part } from "./dom.js";
import { downloadSave, saveInfo } from "./saves.js";
import { fromBase64 } from "./storage.js";
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} save as Base64
 * @param {number} index
 */
function setAsideBanner(game, save, index) {
  const { words } = game.reader;
  const bytes = fromBase64(save);
  const discard = () => game.keeper.discard(save);
  return h("p", { class: "banner" }, h("span", {}, words.setAside(saveInfo(game, bytes)?.day ?? 0)),
    button(`aside-save:${index}`, { label: words.save, symbol: "save" }, () => downloadSave(game, bytes)),
    button(`aside-load:${index}`, { label: words.takeUp }, () => game.load(bytes, discard)),
    button(`aside-discard:${index}`, { label: words.discard }, () => game.ask(words.askDiscard, words.discard, () => {
      discard();
      game.show();
    })));
}

/** @param {Game} game */
export function drawAlerts(game) {
  const { keeper, reader: { words } } = game;
  fill("alerts",
    !keeper.isKeeping && h("p", { class: "banner" }, h("span", {}, words.notKeeping),
      button("rescue", { label: words.save, symbol: "save" }, () => downloadSave(game, game.village.save()))),
    keeper.setAside.map((save, index) => setAsideBanner(game, save, index)));
  part("notice").replaceChildren(game.notice && h("p", {}, game.notice));
}

/** @param {Game} game */
export function drawQuestion(game) {
  const { question, reader: { words } } = game;
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));
  if (!question) {
    dialog.close();
    return;
  }
  const decline = () => game.show({ question: null, focus: [question.asker, "settings"] });
  const accept = () => {
    game.question = null;
    question.action();
  };
  fill("question", h("p", { id: "question-text" }, question.text), h("div", { class: "row" },
    button("no", { label: words.no }, decline), button("yes", { label: question.yes, class: "button primary" }, accept)));
  dialog.oncancel = decline;
  if (!dialog.open) {
    dialog.showModal();
  }
}
