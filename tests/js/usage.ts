// Only type-checked: the declarations as a TypeScript game sees them, and mistakes that they must refuse.
import { loadThorp, openPackFile, ThorpError, type Slot } from "../../runtime/bindings/js/node.js";

using pack = openPackFile(await loadThorp(), "game.pack");
const village = pack.createVillage({ seed: "spring" });
village.generateDay({ date: new Date() });

const live: Slot[] = village.slots().filter((slot) => slot.live);
try {
  village.choose(village.openSlot(live[0].spawnpoint)[0]);
} catch (error) {
  if (!(error instanceof ThorpError && error.code === "notOffered")) {
    throw error;
  }
}

// @ts-expect-error A slot may be empty.
pack.opportunity(live[0].opportunity);
// @ts-expect-error There is no such kind of event.
[...village.events()].filter(({ kind }) => kind === "weather");
