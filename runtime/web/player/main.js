// Starts the runtime on the page's pack, and draws the game whenever it changes.
import { loadThorp } from "../../bindings/js/thorp.js";
import { drawAlerts, drawQuestion } from "./alerts.js";
import { almanacPage } from "./almanac.js";
import { drawBoard, drawSides, isGone, presentOnShow } from "./board.js";
import { fill, keepingFocus, part } from "./dom.js";
import { ignoreSecondClicks } from "./doubles.js";
import { Game } from "./game.js";
import { drawMasthead } from "./masthead.js";
import { slotPlace, visitPlace } from "./passages.js";
import { drawMenu, drawScene } from "./scene.js";
import { restoreReader } from "./settings.js";
import { embeddedBytes } from "./storage.js";
import { answerBack, followOtherTabs, markHistory, rememberView, resumeOrStart, takeQuery } from "./tab.js";
import { scrollConversation, slotPage, visitPage } from "./talk.js";
import { reloadOnNewBakes } from "./watch.js";
import { drawWriter } from "./writer.js";

/** @type {Record<string, string>} An action that asks for the focus on one of these controls brings its part into view. */
const PARTS_OF_CONTROLS = { "end-visit": "leaf", "close-writer": "writer", writer: "masthead" };

/** @param {Game} game */
function drawVillage(game) {
  part("village").hidden = game.screen !== "village";
  if (game.screen !== "village") {
    return;
  }
  const slots = game.shownBoard ? game.village.slots(game.shownBoard) : [];
  const present = presentOnShow(game);
  const slot = slots.find(({ spawnpoint }) => slotPlace(spawnpoint) === game.place);
  const visited = present.find(({ villager }) => visitPlace(villager) === game.place);
  const talk = (slot?.opportunity && !isGone(game, slot) && slotPage(game, slot, slot.opportunity))
    || (visited?.destination && visitPage(game, visited.villager, visited.destination));
  part("village").dataset.side = talk ? "board" : game.side;
  drawSides(game);
  drawBoard(game, slots, present);
  part("leaf").className = talk ? "talk" : "almanac";
  part("leaf").setAttribute("aria-live", talk ? "polite" : "off");
  fill("leaf", talk || almanacPage(game, [...slots, ...present.filter(({ schedule }) => schedule)].some(({ live }) => live)));
  if (talk) {
    scrollConversation();
  }
}

/** @param {Game} game */
function draw(game) {
  document.documentElement.lang = game.reader.language;
  if (document.body.dataset.screen !== game.screen || game.boardIsNew) {
    scrollTo(0, 0);
  }
  document.body.dataset.screen = game.screen;
  keepingFocus(game.focus, () => {
    drawMasthead(game);
    drawVillage(game);
    drawMenu(game);
    drawScene(game);
    drawWriter(game);
    drawAlerts(game);
    drawQuestion(game);
  });
  const sought = Object.keys(PARTS_OF_CONTROLS).find((key) => game.focus.includes(key));
  if (sought) {
    part(PARTS_OF_CONTROLS[sought]).scrollIntoView({ block: "nearest" });
  }
  rememberView(game);
  markHistory(game);
}

async function start() {
  const thorp = await loadThorp(embeddedBytes("wasm"));
  const game = new Game(thorp, thorp.openPack(embeddedBytes("pack")), draw);
  const { locale, ...query } = takeQuery();
  restoreReader(game.reader, locale);
  resumeOrStart(game, query);
  followOtherTabs(game);
  answerBack(game);
  ignoreSecondClicks();
  reloadOnNewBakes(() => !document.querySelector("dialog[open]"));
  addEventListener("keydown", ({ key }) => {
    const elsewhere = document.activeElement?.closest("dialog, #writer");
    if (key === "Escape" && game.screen === "village" && game.place && !elsewhere) {
      game.endVisit();
    }
  });
}

start().then(() => fill("loading"), (error) => {
  fill("loading", `This game cannot start: ${error.message}`);
  throw error;
});
