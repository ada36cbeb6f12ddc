// The pack's images, and what stands in for the ones that it lacks.
import { h, icon } from "./dom.js";
/** @import { Game } from "./game.js" */
/** @import { Pack } from "../../bindings/js/thorp.js" */

const IMAGE_PATH = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;
const HUES = [12, 200, 105, 34, 345, 168, 24, 222, 76, 310];
const PORTRAITS_TOGETHER = 3;

export class Pictures {
  /** @type {Map<string, string>} */
  #urls = new Map();
  /** @type {Map<string, string[]>} */
  #items = new Map();
  #pack;

  /** @param {Pack} pack */
  constructor(pack) {
    this.#pack = pack;
  }

  /** @param {string} path gives "" if it is empty, or the image is not embedded */
  url(path) {
    if (path && !this.#urls.has(path)) {
      const bytes = this.#pack.asset(path);
      this.#urls.set(path, bytes ? imageUrl(path, bytes) : "");
    }
    return this.#urls.get(path) ?? "";
  }

  /**
   * @param {string} database
   * @param {string} item
   */
  hue(database, item) {
    const items = this.#items.get(database) ?? this.#pack.items(database);
    this.#items.set(database, items);
    return hueAt(items.indexOf(item));
  }

  /**
   * The first image among the fields that the game declared for an item.
   * @param {string} database
   * @param {string} item
   */
  of(database, item) {
    const fields = this.#pack.fields(database).filter(({ type }) => type === "asset");
    const values = fields.length > 0 && this.#pack.has(database, item) ? this.#pack.values(database, item) : {};
    return this.url(fields.flatMap(({ name }) => values[name]).map(String).find((path) => IMAGE_PATH.test(path)) ?? "");
  }
}

/**
 * An SVG file may hold scripts. A data URL keeps them out of the page's origin even when it is opened on its own.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function imageUrl(path, bytes) {
  return /\.svg$/i.test(path)
    ? `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytes))}`
    : URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
}

/** @param {number} position among its kind, so that neighbours differ */
export function hueAt(position) {
  return HUES[Math.max(position, 0) % HUES.length];
}

/**
 * A villager's picture, or their initial; for nobody, a notice.
 * @param {Game} game
 * @param {string | null} villager
 */
function portrait({ pictures, reader }, villager) {
  const src = villager && pictures.of("villagers", villager);
  const initial = villager && (reader.name("villagers", villager).match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?");
  return h("span", { class: "portrait", "aria-hidden": true, "--hue": villager ? pictures.hue("villagers", villager) : 36 },
    src ? h("img", { src, alt: "" }) : initial ?? icon("notice"));
}

/**
 * @param {Game} game
 * @param {string[]} villagers who stand together; there may be none
 */
export function portraits(game, villagers) {
  return villagers.length > 1
    ? h("span", { class: "portraits" }, villagers.slice(0, PORTRAITS_TOGETHER).map((villager) => portrait(game, villager)))
    : portrait(game, villagers[0] ?? null);
}
