// A scenario's scene. It is built once for a run, so that redrawing never disturbs a drag or an animation.
import { h } from "./dom.js";
import { placeObjects, STAGE_HEIGHT, STAGE_WIDTH } from "./layout.js";
import { hueAt } from "./pictures.js";
/** @import { Game } from "./game.js" */
/** @import { Box } from "./layout.js" */
/** @import { SceneObject, State } from "../../bindings/js/thorp.js" */

/**
 * @typedef {object} Piece An object on the stage.
 * @property {SceneObject} object
 * @property {Map<string, State> | null} frames null for a tile
 * @property {HTMLButtonElement} element
 * @property {Box} box
 */

/** @param {string} src */
function spriteSheet(src) {
  const sheet = h("img", { src, alt: "", load: () => sheet.style.setProperty("--sheet", String(sheet.naturalWidth)) });
  return sheet;
}

export class Stage {
  /** @type {Map<string, Piece>} */
  pieces = new Map();

  /**
   * @param {Game} game
   * @param {string} scenario
   */
  constructor({ pack, pictures }, scenario) {
    this.scenario = scenario;
    const objects = pack.objects(scenario);
    const statesOf = (/** @type {SceneObject} */ { id, image }) => (pictures.url(image) ? pack.states(scenario, id) : []);
    const boxes = placeObjects(objects, (object) => statesOf(object)[0]);
    objects.forEach((object, order) => {
      const src = pictures.url(object.image);
      const element = h("button", {
        type: "button", class: `piece ${src ? "sprite" : "tile"} ${object.mobile ? "mobile" : ""}`,
        "data-key": `object:${object.id}`, "--order": order + 1, "--hue": hueAt(order),
      }, h("span", { class: "frame" }, src && spriteSheet(src)), h("span", { class: "tag" }));
      const frames = src ? new Map(statesOf(object).map((state) => [state.id, state])) : null;
      this.pieces.set(object.id, { object, frames, element, box: /** @type {Box} */ (boxes.get(object.id)) });
    });
    const tiles = [...this.pieces.values()].filter(({ frames }) => !frames);
    const height = Math.max(STAGE_HEIGHT, ...tiles.map(({ box }) => box.y + box.height / 2));
    const background = pictures.url(pack.background(scenario));
    this.element = h("div", { class: "stage", "--width": STAGE_WIDTH, "--height": height },
      background && h("img", { class: "background", src: background, alt: "", draggable: "false" }),
      [...this.pieces.values()].map(({ element }) => element));
  }

  /** The screen's pixels for one of the scene's. */
  get scale() {
    return this.element.clientWidth / STAGE_WIDTH;
  }

  /**
   * Shows each object in its state, and marks those of the hint.
   * @param {Game} game
   * @param {Map<string, string>} states
   */
  update({ pack, reader, hint }, states) {
    for (const { id, name } of pack.objects(this.scenario, reader.locale)) {
      const piece = /** @type {Piece} */ (this.pieces.get(id));
      const state = states.get(id) ?? "";
      showState(piece, state, reader.filled(name) || id, pack.stateName(this.scenario, id, state, reader.locale));
      piece.element.classList.toggle("hinted", [hint?.step?.actor.object, hint?.step?.receiver?.object].includes(id));
    }
    // Whatever the drawing order, a small object must be in reach in front of a large one.
    const area = (/** @type {Piece} */ { box }) => box.width * box.height;
    [...this.pieces.values()].sort((a, b) => area(b) - area(a))
      .forEach(({ element }, rank) => element.style.setProperty("--reach", String(this.pieces.size + 1 + rank)));
  }
}

/**
 * @param {Piece} piece
 * @param {string} state
 * @param {string} name
 * @param {string} stateName
 */
function showState({ element, frames, box }, state, name, stateName) {
  const frame = frames?.get(state);
  if (frame) {
    Object.assign(box, { width: frame.width, height: frame.height });
  }
  for (const [variable, value] of Object.entries({ ...box, left: frame?.x ?? 0, top: frame?.y ?? 0 })) {
    element.style.setProperty(`--${variable}`, String(value));
  }
  if (element.dataset.state && element.dataset.state !== state && !matchMedia("(prefers-reduced-motion)").matches) {
    element.firstElementChild?.animate({ scale: [1, 1.16, 1] }, { duration: 320, easing: "ease-out" });
  }
  element.dataset.state = state;
  element.setAttribute("aria-label", `${name} (${stateName})`);
  element.lastElementChild?.replaceChildren(h("b", {}, name), h("small", {}, stateName));
}
