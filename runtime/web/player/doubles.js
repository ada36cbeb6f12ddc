// The second half of a double click or tap would land on whatever the first brought, before anyone has read it.

/** Not every browser counts taps, so two that are this near in time and in place are a double. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };

/** Drops such a click, unless it is on the same button as the first, and that has `data-repeats`. */
export function ignoreSecondClicks() {
  /** @type {MouseEvent | null} */
  let recentTap = null;
  /** @type {string | undefined} */
  let firstKey;
  let isTouch = false;

  const isSecondTap = (/** @type {MouseEvent} */ tap) => {
    const distance = recentTap ? Math.hypot(tap.clientX - recentTap.clientX, tap.clientY - recentTap.clientY) : Infinity;
    recentTap = tap;
    setTimeout(() => recentTap === tap && (recentTap = null), DOUBLE_TAP.milliseconds);
    return distance < DOUBLE_TAP.pixels;
  };

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), { capture: true });
  addEventListener("click", (event) => {
    // A click without a count is the keyboard's.
    const isSecond = event.detail > 0 && (isTouch ? isSecondTap(event) : event.detail > 1);
    const { key, repeats } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (!isSecond) {
      firstKey = key;
    } else if (key !== undefined && (key !== firstKey || repeats === undefined)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
}
