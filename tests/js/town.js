// A small game that uses phases, a calendar of its own and real conversations.
const named = (id, name, more) => ({ id, name, ...more });
const trust = (bounds) => ({ stat: "trust", ...bounds });

const MONTHS = Array.from({ length: 13 }, (_, i) => named(`m${i + 1}`, `Moon ${i + 1}`, { days: i === 12 ? 5 : 30 }));

const FAVOURS = [
  { id: "eel", text: "Have an eel.", perVillager: true, cooldown: 0, then: "stay", costs: { coins: 2 },
    effects: [trust({ add: 1 }), trust({ add: 5, requires: [{ condition: "feast" }] })],
    lines: [{ text: "For me?", requires: [{ timesMade: "eel", atMost: 0 }] },
      { text: "Another!", requires: [{ timesMade: "eel", atLeast: 1 }] }],
    outcomes: [{ id: "thanks", lines: ["Thank you."] }] },
  { id: "boat", text: "I'll buy your boat.", costs: { coins: 50 } },
  { id: "secret", text: "Tell me a secret.",
    requires: [{ any: [trust({ atLeast: 5 }), { all: [trust({ villager: "jory", atLeast: 2 }), { at: ["inn"] }] },
      { made: ["boat"], atLeast: 1 }] }] },
  { id: "gossip", text: "About Jory…", requires: [{ not: { present: ["jory"] } }] },
  { id: "beg", text: "Spare a coin?", requires: [{ not: { stat: "coins", atLeast: 3 } }] },
  { id: "toast", text: "Cheers!", phases: ["evening"] },
  { id: "dance", text: "Shall we dance?", requires: [{ condition: "feast" }] },
];

export const TOWN = {
  project: { id: "town", name: "Eel Quay", locale: "en" },
  months: MONTHS,
  weekdays: [named("oak", "Oakday"), named("ash", "Ashday"), named("rest", "Restday")],
  phases: [named("morning", "Morning"), named("noon", "Noon"), named("evening", "Evening")],
  stats: [named("coins", "Coins", { start: 9, min: 0, max: 99 }),
    named("trust", "Trust", { perVillager: true, min: 0, max: 10 })],
  conditions: [{ id: "feast", monthDays: [13] }],
  destinations: [named("pier", "The Pier", { spawnpoints: [named("steps", "Steps")] }),
    named("inn", "The Inn", { spawnpoints: [named("board", "Notice board")] })],
  schedules: [
    named("maren.work", "Mending nets", { villager: "maren", destination: "pier", priority: 1, phases: ["morning"] }),
    { id: "maren.home", villager: "maren", destination: "inn" },
    { id: "jory.work", villager: "jory", destination: "pier", phases: ["morning"] },
  ],
  villagers: [
    named("maren", "Maren", { choices: FAVOURS.map(({ id }) => id), topics: [{ id: "nets", lines: [
      "Nets don't mend themselves.", { text: "Do they, Jory?", requires: [{ present: ["jory"] }] }] }] }),
    named("jory", "Jory", { choices: ["eel"] }),
  ],
  choices: [
    ...FAVOURS,
    { id: "wage", when: "dayEnd", effects: [{ stat: "coins", add: 1 }] },
    { id: "letter", when: "dayStart", once: true, lines: ["A letter lies on the mat."] },
    { id: "bell", when: "phaseStart", phases: ["noon"], effects: [{ stat: "coins", add: 3 }],
      lines: [{ text: "The bell rings.", requires: [{ phases: ["noon"] }] },
        { text: "It rings for the feast.", requires: [{ condition: "feast" }] }] },
  ],
  opportunities: [
    { id: "notice", spawnpoints: ["board"], once: true, lines: ["The feast is on the 13th."] },
    { id: "quarrel", villager: "maren", cast: ["jory"], spawnpoints: ["steps"], phases: ["evening"], once: true,
      lines: [{ speaker: "maren", text: "He cut my net." },
        { speaker: "jory", text: "Hello, friend.", requires: [trust({ atLeast: 5 })] }],
      choices: [
        { id: "ask", text: "What happened?", choices: [
          { id: "pay", text: "I'll pay for the net.", costs: { coins: 5 }, lines: [{ speaker: "jory", text: "Bless you." }] },
          { id: "other", text: "Something else.", then: "top" }] },
        { id: "later", text: "Not now.", then: "defer" }] },
  ],
};
