// The play commands, answered through the JavaScript module in the form of `thorp play --json`.
import { ThorpError } from "../../runtime/bindings/js/thorp.js";
import { wordsOf } from "./support.js";

function bytewise(texts) {
  return [...texts].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

function boardAnswer(village, key) {
  const { number, date, weather, chapter } = village.day(key);
  const slots = village.slots(key).map((slot) =>
    ({ ...slot, choices: village.madeAt(slot.spawnpoint, key), cast: village.cast(slot.spawnpoint, key) }));
  const at = (id, entries) => entries.filter(({ destination }) => destination === id);
  const present = village.present(key);
  const destinations = village.destinations(key).map((id) => ({ id, slots: at(id, slots), present: at(id, present) }));
  return { number, date, weather, chapter, destinations, phase: village.board(key).phase };
}

function newBoardAnswer(village, event) {
  return { event, ...boardAnswer(village), automatic: choiceAnswers(village.pack, [...village.events()]) };
}

function historyAnswer(village, day, phase) {
  const board = phase ? village.boards(Number(day)).find((kept) => kept.phase === phase) : village.board(Number(day));
  return board ? { event: "day", ...boardAnswer(village, board.key) } : { event: "refused", reason: "it had no board" };
}

function effectAnswers(pack, event) {
  const { kind, item, villager, rolled, value } = event;
  return {
    stat: () => [{ stat: item, villager, rolled, value }],
    chapter: () => [{ chapter: item }],
    behavior: () => [{ behavior: item, args: pack.eventArguments(event) }],
    scenario: () => [{ scenario: item }],
  }[kind]?.() ?? [];
}

function saidIn(events) {
  return events.filter(({ kind }) => kind === "line").map(({ value }) => value);
}

/** The events of one making, of which delayed enabling is no part. */
function makingAnswer(pack, [{ item: choice, villager }, ...events]) {
  const switched = (kind) =>
    bytewise(events.filter((event) => event.kind === kind && event.choice).map(({ database, item }) => `${database}/${item}`));
  return {
    event: "choice", choice, villager, said: saidIn(events), outcome: null,
    effects: events.flatMap((event) => effectAnswers(pack, event)), enabled: switched("enabled"), disabled: switched("disabled"),
  };
}

/** One for each choice that is no outcome, with its outcomes inside it. */
function choiceAnswers(pack, events) {
  const starts = [...events.keys()].filter((i) => events[i].kind === "choice");
  const makings = starts.map((start, i) => makingAnswer(pack, events.slice(start, starts[i + 1])));
  const isOutcome = (i) => events[starts[i]]?.cause === "outcome";
  makings.forEach((making, i) => (making.outcome = isOutcome(i + 1) ? makings[i + 1] : null));
  return makings.filter((_, i) => !isOutcome(i));
}

function choiceAnswer(village) {
  return choiceAnswers(village.pack, [...village.events()])[0] ?? null;
}

function openingAnswer(village, choices) {
  const events = [...village.events()];
  const [{ kind, item, villager }] = events;
  const said = saidIn(events.filter(({ database }) => database === "opportunities"));
  const own = kind === "open" ? { opportunity: item, said } : { villager };
  return { event: kind, ...own, topic: choiceAnswers(village.pack, events)[0] ?? null, choices };
}

function chooseAnswer(village, choice) {
  village.choose(choice);
  return { ...choiceAnswer(village), offers: village.conversation() ? village.offers() : [] };
}

function runAnswer(village) {
  return { event: "scenario", scenario: village.info().scenario, objects: Object.fromEntries(village.objects()) };
}

function stepAnswer(village, step) {
  const named = (pair) => (pair ? `${pair.object}/${pair.state}` : "self");
  return {
    event: "step",
    step: step.matched ? `${named(step.actor)}+${named(step.receiver)}` : null,
    type: step.type,
    message: village.pack.message(step) || null,
    won: step.won,
    objects: Object.fromEntries(village.outcome()),
    made: choiceAnswer(village),
  };
}

function stateAnswer(village) {
  const { pack } = village;
  const byId = (database, value) => Object.fromEntries(pack.items(database).map((id) => [id, value(id)]));
  const stats = byId("stats", (stat) =>
    (pack.stat(stat).perVillager ? byId("villagers", (villager) => village.stat(stat, villager)) : village.stat(stat)));
  const disabled = pack.databases().filter(({ switchable }) => switchable).flatMap(({ name }) =>
    pack.items(name).filter((id) => !village.status(name, id).enabled).map((id) => `${name}/${id}`));
  const { spawnpoint: open = null, villager = null } = village.conversation() ?? {};
  return { event: "state", ...village.info(), open, visit: open ? null : villager, stats, disabled: bytewise(disabled) };
}

const COMMANDS = {
  day: (village, date, weather) => village.generateDay({ date, weather }) && newBoardAnswer(village, "day"),
  phase: (village, phase) => village.advancePhase(phase) && newBoardAnswer(village, "phase"),
  history: historyAnswer,
  open: (village, slot) => openingAnswer(village, village.openSlot(slot)),
  visit: (village, villager) => openingAnswer(village, village.visit(villager)),
  close: (village) => village.closeSlot() ?? { event: "close" },
  preview: (village, choice) => ({ event: "preview", stats: village.preview(choice) }),
  choose: chooseAnswer,
  make: (village, choice) => village.make(choice) ?? choiceAnswer(village),
  chapter: (village, chapter) => village.setChapter(chapter) ?? { event: "chapter", chapter: village.info().chapter },
  set: (village, stat, value, villager) =>
    ({ event: "stat", stat, villager: villager ?? null, value: village.setStat(stat, BigInt(value), villager) }),
  roll: (village, below) => ({ event: "roll", value: village.roll(Number(below)) }),
  scenario: (village, scenario) => village.startRun(scenario) ?? runAnswer(village),
  reset: (village) => village.resetRun() ?? runAnswer(village),
  leave: (village) => village.leaveRun() ?? { event: "leave" },
  click: (village, object) => stepAnswer(village, village.click(object)),
  drag: (village, ...objects) => stepAnswer(village, village.drag(...objects)),
  state: stateAnswer,
};

export function answer(village, command) {
  const [name, ...args] = wordsOf(command);
  if (!(name in COMMANDS) || (name !== "drag" && args.length >= COMMANDS[name].length)) {
    return { event: "refused", reason: "no such command, or too many words" };
  }
  Array.from(village.events());
  try {
    return COMMANDS[name](village, ...args);
  } catch (error) {
    if (!(error instanceof ThorpError)) {
      throw error;
    }
    return { event: "refused", reason: error.message };
  }
}
