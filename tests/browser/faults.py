"""What can be wrong with a screen: a violation of WCAG's levels A and AA, or a bad fit."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.player import SMALL_PHONE

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
NARROWEST = SMALL_PHONE["viewport"]
ZOOMED = {"width": 640, "height": 360}
"""What a window of 1280 by 720 has room for at 200%."""

# Only a minefield, a table and a field that holds text may scroll sideways. A board's page does
# not scroll at all, so there nothing may hang below the window either.
OVERFLOWING = """() => [...document.querySelectorAll("html, body, body *")]
  .filter((box) => box.checkVisibility() && !box.closest(".stage, .table, .visually-hidden, svg"))
  .filter((box) => {
    const { left, right, bottom } = box.getBoundingClientRect();
    const clips = getComputedStyle(box).overflowX !== "visible" && !box.matches("input, textarea");
    const cut = clips && box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1;
    const stuck = getComputedStyle(document.body).overflowY === "hidden"
      && !box.parentElement?.closest(".scroller, dialog");
    return cut || left < -1 || right > document.documentElement.clientWidth + 1
      || (stuck && bottom > innerHeight + 1);
  })
  .map((box) => box.cloneNode().outerHTML)"""
NEXT_FRAME = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"


def violations(page):
    """Colours are only worth measuring once they have stopped fading: ask for reduced motion."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(
        """async (options) => (await axe.run(options)).violations.flatMap(
          (rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}`),
        )""",
        WCAG,
    )


def overflows(page):
    """On the narrowest phone and at 200% zoom. The window then gets its own size back."""
    own, found = page.viewport_size, []
    for size in ZOOMED, NARROWEST:
        _resize(page, size)
        found += [f"{size['width']} px: {box}" for box in page.evaluate(OVERFLOWING)]
    _resize(page, own)
    return found


def _resize(page, size):
    if size != page.viewport_size:
        page.set_viewport_size(size)
        page.evaluate(NEXT_FRAME)
