/**
 * Hand the board its keys, unless a dialog, a field or a focused button has a use for them.
 * @param {(key: string, event: KeyboardEvent) => boolean} handle Says whether it used the key.
 */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target.closest("input:not([readonly])") || document.querySelector("dialog[open]")) return;
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && target.closest("a, button:not([data-slot])")) return;
    if (handle(keyOf(event), event)) event.preventDefault();
  });
}

/**
 * Letters and digits go by the key's place where the layout puts something else there, as Thai does.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  if (/^[a-z0-9]$/i.test(event.key)) return event.key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? event.key;
}
