import { all, byId } from "../lib/dom.js";

/** Where play goes on, best first. A cover's heading, as a held Enter would press its button. */
const PLACES = ".cover h2, .draft [aria-current=true], .minefield";

/** When what has the focus leaves the page, pass it on, so that a screen reader is not lost. */
export function keepFocus() {
  const game = byId("game");
  /** @type {Element | undefined} */
  let holder;
  game.addEventListener("focusin", ({ target }) => {
    holder = /** @type {Element} */ (target);
  });
  new MutationObserver(() => {
    const { activeElement, body } = document;
    if (!holder || isShown(holder) || (activeElement !== body && activeElement !== holder)) return;
    const place = all(PLACES).find(isShown);
    if (place && !place.hasAttribute("tabindex")) place.tabIndex = -1;
    place?.focus({ preventScroll: true });
  }).observe(game, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

/** @param {Element} part */
function isShown(part) {
  return part.checkVisibility({ visibilityProperty: true });
}
