// The writer's panel: what choices changed, why someone is or is not here, and the game's own levers.
import { button, fill, h } from "./dom.js";
import { Refusal } from "./game.js";
import { idInput, lever, leversSection, lookUp, SUGGESTIONS } from "./levers.js";
import { signed } from "./outcomes.js";
import { decidingClause, findingText, reasonOutline } from "./reasons.js";
/** @import { Game } from "./game.js" */
/** @import { Reason, VillageEvent } from "../../bindings/js/thorp.js" */

const ENTRIES_SHOWN = 60;

/**
 * @param {Game} game
 * @param {string} opportunity
 */
function askLink(game, opportunity) {
  return button(`ask:${opportunity}`, { label: opportunity, class: "link", title: "Why?" },
    () => game.show({ asked: opportunity, typed: { ...game.typed, "id-opportunities": opportunity } }));
}

/**
 * A reason tells how a stat stood when the board was made. This adds what has become of it since.
 * @param {Game} game
 * @param {Reason} reason
 */
function statSince({ pack, village, hasPhases }, reason) {
  const number = decidingClause(pack, reason);
  const clause = number ? pack.clause(number) : null;
  const whose = reason.other ?? clause?.villager ?? null;
  if (!clause?.stat || pack.stat(clause.stat).perVillager !== (whose !== null)) {
    return "";
  }
  const now = village.stat(clause.stat, whose);
  const willDo = (now >= clause.atLeast && now <= clause.atMost) !== (reason.kind === "clauseHolds");
  const [then, next] = hasPhases ? ["when this phase began", "phase"] : ["this morning", "day"];
  const verdict = willDo ? `will do from the next ${next} on` : "will not do either";
  return now === reason.value ? "" : ` That was so ${then}. It is ${now} now, which ${verdict}.`;
}

/**
 * @param {Game} game
 * @param {"opportunities" | "villagers"} database
 * @param {string} typed
 */
function explanation(game, database, typed) {
  const { village } = game;
  let id;
  try {
    id = lookUp(game, database, typed);
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    return h("li", {}, error.message);
  }
  if (village.info().day === 0) {
    return h("li", {}, "No day has been generated yet.");
  }
  const reasons = database === "villagers" ? village.whyVillager(id) : village.why(id);
  const note = `As things stood when ${game.hasPhases ? "the current phase" : "today"} began.`;
  return [
    ...reasonOutline(village, database, reasons.slice(0, ENTRIES_SHOWN))
      .map(({ reason, text, depth }) => h("li", { "--depth": depth }, text, statSince(game, reason))),
    reasons[0]?.kind !== "placed" && h("li", { class: "note" }, note),
  ];
}

/** @param {Game} game */
function whySection(game) {
  const { pack, village } = game;
  const passedOver = village.info().day > 0 ? village.passedOver(pack.rank("filler") + 1) : [];
  return h("section", {}, h("h3", {}, "Why is it here, or not?"),
    lever("Why", [idInput(game, "opportunities")], (read) => game.show({ asked: read("opportunities") })),
    game.asked && h("ul", { id: "why" }, explanation(game, "opportunities", game.asked)),
    passedOver.length > 0 && h("p", { class: "links" }, "Story passed over today: ",
      passedOver.slice(0, SUGGESTIONS).map((id) => askLink(game, id))),
    lever("Where", [idInput(game, "villagers", "id-where")],
      (read) => game.show({ askedVillager: read("villagers") })),
    game.askedVillager && h("ul", { id: "where" }, explanation(game, "villagers", game.askedVillager)));
}

/** @param {VillageEvent} event */
function isChange({ kind, cause }) {
  return kind === "choice" ? cause !== "call" : ["enabled", "disabled", "stat", "chapter", "behavior", "scenario"].includes(kind);
}

/**
 * @param {Game} game
 * @param {VillageEvent} event
 */
function changeRow(game, { kind, cause, database, item, villager, choice, effect, rolled, value }) {
  if (kind === "choice") {
    return h("li", { class: "made" }, h("b", {}, cause), ` ${item}`, villager && ` with ${villager}`);
  }
  if (kind === "enabled" || kind === "disabled") {
    return h("li", { class: kind }, h("b", {}, kind), ` ${database}/`,
      database === "opportunities" && item ? askLink(game, item) : item);
  }
  if (kind === "stat") {
    const added = choice && game.pack.effects(choice)[effect].kind === "add";
    const stat = villager ? `${item} of ${villager}` : item;
    return h("li", {}, h("b", {}, kind), ` ${stat} ${added ? signed(rolled) : "set"} → ${value}`);
  }
  return h("li", {}, h("b", {}, kind), ` ${item}`);
}

/**
 * @param {Game} game
 * @param {VillageEvent[]} events of one action
 */
function changeEntry(game, events) {
  const board = events.find(({ kind }) => kind === "day" || kind === "phase");
  const action = events.find(({ kind, cause }) => cause === "call" || kind === "open" || kind === "visit");
  const title = board ? [`Day ${board.value}`, board.item].filter(Boolean).join(", ") : action?.item ?? "The game";
  const changes = events.filter(isChange);
  return h("li", {}, h("h4", {}, title), h("ul", {}, changes.slice(0, ENTRIES_SHOWN).map((event) => changeRow(game, event)),
    changes.length === 0 && h("li", {}, "nothing enabled or disabled"),
    changes.length > ENTRIES_SHOWN && h("li", {}, `and ${changes.length - ENTRIES_SHOWN} more`)));
}

/** @param {Game} game */
export function drawWriter(game) {
  const { seed, counter } = game.village.info();
  fill("writer", game.writerOpen && !game.practice && [
    h("header", {}, h("h2", {}, "Writer's panel"),
      button("close-writer", { label: "Close", symbol: "error", class: "button round" },
        () => game.show({ writerOpen: false, focus: ["writer"] }))),
    h("p", { class: "seed" }, `seed ${seed} · counter ${counter}`),
    game.findings.length > 0 && h("section", {}, h("h3", {}, "The last load found"),
      h("ul", { id: "findings" }, game.findings.slice(0, ENTRIES_SHOWN)
        .map((finding) => h("li", {}, findingText(game.village, finding))))),
    whySection(game),
    h("section", {}, h("h3", {}, "What changed"),
      h("ol", { id: "changes" }, game.changes.map((events) => changeEntry(game, events)))),
    leversSection(game),
  ]);
}
