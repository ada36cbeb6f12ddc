// Where a scenario's objects stand on the stage, in the scene's own pixels.
/** @import { SceneObject, State } from "../../bindings/js/thorp.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box x and y are its centre */

export const STAGE_WIDTH = 800;
export const STAGE_HEIGHT = 600;
const TILE = { width: 116, height: 72 };
const CELL = { width: 130, height: 92, columns: 6 };

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/**
 * @param {Box} held
 * @param {Map<string, Box>} others
 * @returns {string[]} those that it overlaps, nearest first
 */
export function receiversOf(held, others) {
  const distance = (/** @type {Box} */ { x, y }) => Math.hypot(x - held.x, y - held.y);
  return [...others].filter(([, box]) => overlap(held, box))
    .sort(([, a], [, b]) => distance(a) - distance(b)).map(([id]) => id);
}

/**
 * @param {number} value
 * @param {number} margin
 * @param {number} size
 */
function keepInside(value, margin, size) {
  return Math.min(Math.max(value, margin), size - margin);
}

/** @param {Box[]} taken */
function freeCell(taken) {
  for (let cell = CELL.columns; ; cell++) {
    const x = STAGE_WIDTH / 2 + ((cell % CELL.columns) - (CELL.columns - 1) / 2) * CELL.width;
    const box = { ...TILE, x, y: (Math.floor(cell / CELL.columns) + 0.5) * CELL.height };
    if (!taken.some((other) => overlap(box, other))) {
      return box;
    }
  }
}

/**
 * A sprite stands where its author put it, if that is in reach. A tile does too, unless it has no place of its own:
 * then it gets a free one, so that a scenario can be played before anyone has laid it out.
 * @param {SceneObject[]} objects
 * @param {(object: SceneObject) => State | undefined} frameOf nothing for an object without art
 * @returns {Map<string, Box>}
 */
export function placeObjects(objects, frameOf) {
  const boxes = new Map();
  for (const object of objects) {
    const frame = frameOf(object);
    if (frame) {
      const [x, y] = [keepInside(object.x, 0, STAGE_WIDTH), keepInside(object.y, 0, STAGE_HEIGHT)];
      boxes.set(object.id, { x, y, width: frame.width, height: frame.height });
    }
  }
  for (const { id, x, y } of objects.filter((object) => !boxes.has(object.id))) {
    const box = { ...TILE, x: keepInside(x, TILE.width / 2, STAGE_WIDTH), y: keepInside(y, TILE.height / 2, STAGE_HEIGHT) };
    const taken = [...boxes.values()];
    const crowded = taken.some((other) => overlap(box, { ...other, width: 0, height: 0 }));
    boxes.set(id, crowded || (x === 0 && y === 0) ? freeCell(taken) : box);
  }
  return boxes;
}
