// Starts the runtime on the page's pack, and draws the game whenever it changes.
import { loadThorp } from "../../bindings/js/thorp.js";
import { almanacPage } from "./almanac.js";
import { drawBoard, presentOnShow } from "./board.js";
import { fill, h, keepingFocus, part } from "./dom.js";
import { Game } from "./game.js";
import { drawMasthead } from "./masthead.js";
import { slotPlace, visitPlace } from "./passages.js";
import { drawMenu, drawScene } from "./scene.js";
import { restoreReader } from "./settings.js";
import { embeddedBytes, fromBase64, recall, remember, toBase64 } from "./storage.js";
import { scrollConversation, slotPage, visitPage } from "./talk.js";
import { drawWriter } from "./writer.js";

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
  const talk = (slot?.opportunity && slotPage(game, slot, slot.opportunity))
    || (visited?.destination && visitPage(game, visited.villager, visited.destination));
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
  });
  if (game.focus.includes("end-visit")) {
    part("leaf").scrollIntoView({ block: "nearest" });
  }
  part("notice").replaceChildren(game.notice && h("p", {}, game.notice));
}

/**
 * Keeps the game in the browser whenever the page is left, so that a reload after a new bake goes on from there.
 * @param {Game} game
 */
function keepOnLeaving(game) {
  const keep = () => remember("game", toBase64(game.village.save()));
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

/**
 * Goes on with the kept game, unless the address asks for another seed or the game no longer loads.
 * @param {Game} game
 * @param {URLSearchParams} query
 */
function resumeOrStart(game, query) {
  const seed = query.get("seed") ?? undefined;
  const kept = game.hasVillage && recall("game");
  if (!kept || !game.load(fromBase64(kept)) || (seed !== undefined && seed !== game.village.info().seed)) {
    game.notice = seed === undefined ? part("notice").textContent ?? "" : "";
    game.startAgain({ seed, date: query.get("date") ?? undefined });
  }
}

async function start() {
  const thorp = await loadThorp(embeddedBytes("wasm"));
  const game = new Game(thorp, thorp.openPack(embeddedBytes("pack")), draw);
  const query = new URLSearchParams(location.search);
  restoreReader(game.reader, query.get("locale"));
  resumeOrStart(game, query);
  if (game.hasVillage) {
    keepOnLeaving(game);
  }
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
