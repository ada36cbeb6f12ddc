// The pack's images, and what stands in for the ones that it lacks.
import { h, icon } from "./dom.js";
/** @import { Game } from "./game.js" */
/** @import { Pack } from "../../bindings/js/thorp.js" */

const IMAGE_PATH = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;
const HUES = [14, 32, 44, 88, 140, 175, 205, 232, 280, 338];

export class Pictures {
  /** @type {Map<string, string>} */
  #urls = new Map();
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

/** @param {string} id always gets the same colour */
export function hueOf(id) {
  const mixed = [...id].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7);
  return HUES[mixed % HUES.length];
}

/**
 * A villager's picture, or their initial; for nobody, a notice.
 * @param {Game} game
 * @param {string | null} villager
 */
export function portrait({ pictures, reader }, villager) {
  const src = villager && pictures.of("villagers", villager);
  const initial = villager && (reader.name("villagers", villager).match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?");
  return h("span", { class: "portrait", "aria-hidden": true, "--hue": villager ? hueOf(villager) : 36 },
    src ? h("img", { src, alt: "" }) : initial ?? icon("notice"));
}
