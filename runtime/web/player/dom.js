// Builds the page. A string is always added as text, so no content can become markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/** @param {Child[]} children */
function nodesOf(children) {
  return children.flat(2).filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * An attribute that is a function listens to that event, and one that starts with `--` sets a CSS variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (name.startsWith("aria-") ? value !== undefined : value || value === 0 || value === "") {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  element.append(...nodesOf(children));
  return element;
}

/** @param {string} id of an element of page.html */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces what a part of the page holds, and hides it if that is nothing.
 * @param {string} id
 * @param {Child[]} children
 */
export function fill(id, ...children) {
  const host = part(id);
  host.replaceChildren(...nodesOf(children));
  host.hidden = !host.hasChildNodes();
}

/** @param {string} name of a symbol in art.svg */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.classList.add("icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#icon-${name}`);
  return svg;
}

/**
 * `key` lets the focus find the button again after a redraw.
 * @param {string} key
 * @param {{label: string, symbol?: string} & Attributes} options
 * @param {(event: MouseEvent) => void} action
 */
export function button(key, { label, symbol, ...attributes }, action) {
  return h("button", { type: "button", class: "button", title: label, ...attributes, "data-key": key, click: action },
    symbol && icon(symbol), h("span", {}, label));
}

/**
 * @param {string} key
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function select(key, options, chosen, attributes = {}) {
  return h("select", { "data-key": key, ...attributes },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function focusedKey() {
  return /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
}

function controlsOnShow() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]:enabled"))]
    .filter((control) => control.getClientRects().length > 0);
}

/**
 * Draws, and then puts the focus on the first control that is left of: those wanted, the one that had it, and the one
 * that has taken its place. A key that ends in `:` stands for any that starts so.
 * @param {string[]} wanted
 * @param {() => void} draw
 */
export function keepingFocus(wanted, draw) {
  const before = focusedKey();
  const position = controlsOnShow().findIndex(({ dataset }) => dataset.key === before);
  draw();
  const controls = controlsOnShow();
  const named = (/** @type {string} */ key) =>
    controls.find(({ dataset }) => (key.endsWith(":") ? dataset.key?.startsWith(key) : dataset.key === key));
  const found = [...wanted, before ?? ""].map(named).find(Boolean) ?? controls[Math.min(position, controls.length - 1)];
  found?.focus({ preventScroll: true });
}
