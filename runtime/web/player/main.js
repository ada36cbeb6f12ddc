// Starts the runtime on the page's pack, and draws the game whenever it changes.
import { loadThorp } from "../../bindings/js/thorp.js";
import { almanacPage } from "./almanac.js";
import { drawBoard } from "./board.js";
import { fill, h, keepingFocus, part } from "./dom.js";
import { Game } from "./game.js";
import { drawMasthead } from "./masthead.js";
import { Reader } from "./reader.js";
import { drawMenu, drawScene } from "./scene.js";
import { embeddedBytes, fromBase64, recall, remember, toBase64 } from "./storage.js";
import { talkPage } from "./talk.js";
import { drawWriter } from "./writer.js";

/** @param {Game} game */
function drawVillage(game) {
  part("village").hidden = game.screen !== "village";
  if (game.screen !== "village") {
    return;
  }
  const slots = game.shownDay > 0 ? game.village.slots(game.shownDay) : [];
  const slot = slots.find(({ spawnpoint }) => spawnpoint === game.visit);
  drawBoard(game, slots);
  part("leaf").className = slot?.opportunity ? "talk" : "almanac";
  part("leaf").setAttribute("aria-live", slot?.opportunity ? "polite" : "off");
  fill("leaf", slot?.opportunity ? talkPage(game, slot, slot.opportunity) : almanacPage(game, slots));
  const spoken = document.getElementById("transcript");
  const latest = /** @type {HTMLElement | undefined} */ ([...spoken?.querySelectorAll(".mine") ?? []].at(-1));
  spoken?.scrollTo(0, latest?.offsetTop ?? 0);
}

/** @param {Game} game */
function draw(game) {
  document.documentElement.lang = game.reader.language;
  if (document.body.dataset.screen !== game.screen || game.news.some(({ kind }) => kind === "day")) {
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
  game.reader = new Reader(game.pack, query.get("locale") ?? recall("locale") ?? "", recall("player") ?? "");
  resumeOrStart(game, query);
  if (game.hasVillage) {
    keepOnLeaving(game);
  }
  addEventListener("keydown", ({ key }) => {
    const elsewhere = document.activeElement?.closest("dialog, #writer");
    if (key === "Escape" && game.screen === "village" && game.visit && !elsewhere) {
      game.endVisit();
    }
  });
}

start().then(() => fill("loading"), (error) => {
  fill("loading", `This game cannot start: ${error.message}`);
  throw error;
});
