// The game in a browser's tab: its address, reloads, other tabs, and the Back button.
import { fromBase64, isOwnKey, recall, remember, toBase64 } from "./storage.js";
/** @import { Game } from "./game.js" */

/** The address says how to start, once. Left as it is, it would say so again at each reload. */
export function takeQuery() {
  const address = new URL(location.href);
  const [seed, date, locale] = ["seed", "date", "locale"].map((name) => {
    const value = address.searchParams.get(name);
    address.searchParams.delete(name);
    return value ?? undefined;
  });
  history.replaceState(history.state, "", address);
  return { seed, date, locale };
}

/** @param {Game} game */
export function rememberView({ screen, writerOpen, asked, askedVillager, typed, practice }) {
  const view = { screen, writerOpen, asked, askedVillager, typed, practice: practice && toBase64(practice.save()) };
  remember("view", JSON.stringify(view), "sessionStorage");
}

/**
 * Goes on with the kept game, and with what this tab showed of it before a reload.
 * @param {Game} game
 * @param {{seed?: string, date?: string}} query
 */
export function resumeOrStart(game, query) {
  const { screen, practice, ...view } = JSON.parse(recall("view", "sessionStorage") ?? "{}");
  let isResumed = false;
  game.keeper.offer((bytes) => (isResumed = game.takeUp(bytes)));
  if (!isResumed) {
    game.startAgain(query);
    return;
  }
  Object.assign(game, view);
  game.resume(screen, practice && fromBase64(practice));
  if (query.seed !== undefined && query.seed !== game.village.info().seed) {
    game.startAgain(query);
  }
}

/** @param {Game} game */
export function followOtherTabs(game) {
  const follow = () => {
    game.keeper.offer((bytes) => game.takeUp(bytes, game.reader.words.followed));
    game.show();
  };
  addEventListener("storage", ({ key }) => isOwnKey(key) && follow());
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  addEventListener("beforeunload", (event) => game.keeper.isKeeping || event.preventDefault());
}

/**
 * Away from the home screen there is one more entry in the tab's history, for Back to take.
 * @param {Game} game
 */
export function markHistory(game) {
  if (game.screen !== game.homeScreen && !history.state?.isAway) {
    history.pushState({ isAway: true }, "");
  }
}

/** @param {Game} game */
export function answerBack(game) {
  addEventListener("popstate", ({ state }) => {
    if (state?.isAway) {
      return;
    }
    if (game.screen === "scene") {
      game.goHome();
    } else if (game.screen !== game.homeScreen) {
      game.show({ screen: game.homeScreen });
    } else {
      history.back(); // the entry was left over from an earlier scene
    }
  });
}
