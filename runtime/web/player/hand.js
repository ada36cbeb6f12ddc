// Clicking, dragging and dropping on the stage, by mouse, touch or keyboard.
import { receiversOf } from "./layout.js";
/** @import { Piece, Stage } from "./stage.js" */

/**
 * @typedef {object} HandListener
 * @property {(object: string, receivers: string[]) => void} move
 * @property {(object: string | null) => void} carry
 * @property {(object: string, receivers: string[]) => string | undefined} takerOf the one that a drop would go to
 */

/** A press that moves less than this many of the screen's pixels is a click. */
const DRAG_THRESHOLD = 6;
/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Hand {
  /** @type {{piece: Piece, receivers: string[]} | null} */
  #held = null;
  /** @type {{piece: Piece, pointer: number, x: number, y: number, moved: boolean} | null} */
  #press = null;
  #stage;
  #listener;

  /**
   * @param {Stage} stage
   * @param {HandListener} listener
   */
  constructor(stage, listener) {
    this.#stage = stage;
    this.#listener = listener;
    for (const piece of stage.pieces.values()) {
      const { element } = piece;
      element.addEventListener("pointerdown", (event) => this.#pressOn(piece, event));
      element.addEventListener("pointermove", (event) => this.#follow(event));
      element.addEventListener("pointerup", (event) => this.#lift(event));
      element.addEventListener("pointercancel", () => this.letGo());
      element.addEventListener("keydown", (event) => this.#key(piece, event));
      // Firefox clicks a button when Space comes up, whatever was done when it went down.
      element.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
      element.addEventListener("focus", () => this.#holdOver(piece));
      // Pointers are followed above; a click with no count comes from assistive technology.
      element.addEventListener("click", (event) => event.detail === 0 && this.#activate(piece));
    }
    stage.element.addEventListener("focusout", (event) => {
      if (!this.#press && !stage.element.contains(/** @type {Node | null} */ (event.relatedTarget))) {
        this.letGo();
      }
    });
  }

  /** Sends whatever is held back to its place, and makes no move. */
  letGo() {
    const held = this.#held;
    this.#press = null;
    if (held) {
      this.#hold(held.piece, 0, 0, []);
      held.piece.element.classList.remove("held");
      this.#held = null;
      this.#listener.carry(null);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} dx from its place, in the scene's pixels
   * @param {number} dy
   * @param {string[]} receivers
   */
  #hold(piece, dx, dy, receivers) {
    this.#held = { piece, receivers };
    piece.element.classList.add("held");
    piece.element.style.setProperty("--dx", String(dx));
    piece.element.style.setProperty("--dy", String(dy));
    const taker = receivers.length > 1 ? this.#listener.takerOf(piece.object.id, receivers) : receivers[0];
    for (const [id, { element }] of this.#stage.pieces) {
      element.classList.toggle("target", id === taker);
    }
  }

  #drop() {
    const held = this.#held;
    this.letGo();
    if (held && held.receivers.length > 0) {
      this.#listener.move(held.piece.object.id, held.receivers);
    }
  }

  /**
   * @param {Piece} piece
   * @param {PointerEvent} event
   */
  #pressOn(piece, event) {
    if (event.isPrimary && event.button === 0) {
      this.letGo();
      this.#press = { piece, pointer: event.pointerId, x: event.pageX, y: event.pageY, moved: false };
      piece.element.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) {
      return;
    }
    const { piece } = press;
    press.moved ||= Math.hypot(event.pageX - press.x, event.pageY - press.y) >= DRAG_THRESHOLD;
    if (press.moved && piece.object.mobile) {
      const [dx, dy] = [event.pageX - press.x, event.pageY - press.y].map((pixels) => pixels / this.#stage.scale);
      const others = new Map([...this.#stage.pieces].map(([id, { box }]) => [id, box]));
      others.delete(piece.object.id);
      this.#hold(piece, dx, dy, receiversOf({ ...piece.box, x: piece.box.x + dx, y: piece.box.y + dy }, others));
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const press = this.#press;
    if (press?.pointer === event.pointerId) {
      this.#drop();
      if (!press.moved) {
        this.#listener.move(press.piece.object.id, []);
      }
    }
  }

  /** @param {Piece} piece has the focus, so what the keyboard carries goes there */
  #holdOver(piece) {
    const held = this.#held?.piece;
    if (held && !this.#press) {
      const receivers = piece === held ? [] : [piece.object.id];
      this.#hold(held, piece.box.x - held.box.x, piece.box.y - held.box.y - held.box.height / 3, receivers);
    }
  }

  /** @param {Piece} piece */
  #activate(piece) {
    if (this.#held) {
      this.#drop();
    } else {
      this.#listener.move(piece.object.id, []);
    }
  }

  /**
   * @param {Piece} piece
   * @param {KeyboardEvent} event
   */
  #key(piece, event) {
    const step = ARROW_STEPS[event.key];
    if (step) {
      const row = [...this.#stage.pieces.values()].sort((a, b) => a.box.x - b.box.x || a.box.y - b.box.y);
      row.at((row.indexOf(piece) + step) % row.length)?.element.focus();
    } else if (event.key === "Escape") {
      this.letGo();
    } else if (event.key !== " " && event.key !== "Enter") {
      return;
    } else if (event.repeat) {
      // A key that is held down must not pick up and put down in turn.
    } else if (event.key === " " && !this.#held && piece.object.mobile) {
      this.#hold(piece, 0, -piece.box.height / 3, []);
      this.#listener.carry(piece.object.id);
    } else {
      this.#activate(piece);
    }
    event.preventDefault();
  }
}
