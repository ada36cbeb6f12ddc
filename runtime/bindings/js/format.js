// Text that the runtime formats into a buffer of ours.
/** @import { Heap } from "./heap.js" */
/** @import { Placeholders } from "./thorp.js" */

/**
 * Asks for the size, and then for the text.
 * @param {Heap} heap
 * @param {Placeholders} values
 * @param {(placeholders: object[], address: number, capacity: number) => number} format gives the size, with its NUL
 */
export function formattedText(heap, values, format) {
  const placeholders = Object.entries(values)
    .map(([name, value]) => (typeof value === "string" ? { name, text: value } : { name, number: value }));
  const size = format(placeholders, 0, 0);
  return heap.scoped(() => {
    const address = heap.temporary(size);
    format(placeholders, address, size);
    return heap.text(address, size - 1);
  });
}
