// The play commands, answered through the JavaScript module in the form of `thorp play --json`.
import { ThorpError } from "../../runtime/bindings/js/thorp.js";
import { wordsOf } from "./support.js";

function bytewise(texts) {
  return [...texts].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

function dayAnswer(village, day) {
  const { number, date, weather, chapter } = village.day(day);
  const slots = village.slots(day).map((slot) => ({ ...slot, choices: village.madeAt(slot.spawnpoint, day) }));
  const destinations = village.destinations(day).map((id) => ({ id, slots: slots.filter((slot) => slot.destination === id) }));
  return { event: "day", number, date, weather, chapter, destinations };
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

function choiceAnswer(village) {
  const events = [...village.events()];
  const switched = (kind) => bytewise(events.filter((event) => event.kind === kind).map((e) => `${e.database}/${e.item}`));
  const choice = events.find(({ kind }) => kind === "choice")?.item;
  const effects = events.flatMap((event) => effectAnswers(village.pack, event));
  return choice ? { event: "choice", choice, effects, enabled: switched("enabled"), disabled: switched("disabled") } : null;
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
  return { event: "state", ...village.info(), stats, disabled: bytewise(disabled) };
}

const COMMANDS = {
  day: (village, date, weather) => dayAnswer(village, village.generateDay({ date, weather }).number),
  history: (village, day) => dayAnswer(village, Number(day)),
  open: (village, slot) => ({ event: "open", choices: village.openSlot(slot), opportunity: village.info().openOpportunity }),
  close: (village) => village.closeSlot() ?? { event: "close" },
  preview: (village, choice) => ({ event: "preview", stats: village.preview(choice) }),
  choose: (village, choice) => village.choose(choice) ?? choiceAnswer(village),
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
