// A small game with chapters, a stat that opens a scene, and a scenario with a reward.
import { writeContent } from "../js/support.js";

const named = (id, name, more) => ({ id, name, ...more });

export const TEA_ROOM = {
  project: { id: "tea-room", name: "The Tea Room", locale: "en" },
  chapters: [named("early", "Early days"), named("late", "Later days")],
  databases: [{ id: "keepsakes" }],
  keepsakes: [named("spoon", "A spoon", { isEnabledBy: ["sip"] })],
  stats: [named("cups", "Cups of tea", { min: 0, max: 9 }), named("trust", "Trust", { perVillager: true })],
  villagers: [named("nora", "Nora"), named("pip", "Pip")],
  destinations: [named("room", "The Room", { spawnpoints: ["table", "window", "hearth"] })],
  choices: [{ id: "reward", lines: ["You have earned the key."], effects: [{ stat: "cups", add: 2 }] }],
  opportunities: [
    { id: "tea", villager: "nora", spawnpoints: ["table"], text: "Tea?", choices: [
      { id: "sip", text: "Yes, please.", effects: [{ stat: "cups", add: 1 }, { chapter: "late" }] },
      { id: "help", text: "May I help?", effects: [{ scenario: "pantry", onGold: "reward" }] }] },
    { id: "chat", villager: "pip", spawnpoints: ["window"], text: "Hello!", choices: [{ id: "wave", text: "مرحبا!" }] },
    named("secret", "The secret", { spawnpoints: ["hearth"], requires: [{ stat: "cups", atLeast: 3 }], choices: ["wave"] }),
  ],
};

export const PANTRY = {
  "pantry/objects.json": {
    objects: {
      key: { states: ["dull", "bright"], x: 100, y: 300, movable: true },
      lock: { states: ["shut", "open"], x: 400, y: 300 },
      shelf: { states: ["bare"], x: 400, y: 380 },
    },
  },
  "pantry/matrix.json": {
    steps: {
      "key/dull+self": { postconditions: ["key/bright"] },
      "key/bright+lock/shut": { postconditions: ["lock/open"], messageType: "gold", message: "It opens." },
    },
  },
};

/** `edit` may change the text of its JSON. */
export function teaRoom(edit = (text) => text) {
  return writeContent({ "village.json": edit(JSON.stringify(TEA_ROOM)), ...PANTRY });
}
