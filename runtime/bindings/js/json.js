// Lets JSON.stringify write what it would refuse or lose: a bigint, an infinity and a Map.

/** @param {unknown} value */
function isBeyondJson(value) {
  return typeof value === "bigint" || value === Infinity || value === -Infinity;
}

/** @this {object} */
function toJSON() {
  const entries = this instanceof Map ? [...this] : Object.entries(this);
  return Object.fromEntries(entries.map(([name, value]) => [name, isBeyondJson(value) ? String(value) : value]));
}

/**
 * Gives a record or a Map a `toJSON` if it needs one. It is not enumerable, so loops and comparisons miss it.
 * @template {object} T
 * @param {T} value
 * @returns {T}
 */
export function withJson(value) {
  const needsIt = value instanceof Map || Object.values(value).some(isBeyondJson);
  return needsIt ? Object.defineProperty(value, "toJSON", { value: toJSON, writable: true, configurable: true }) : value;
}
