/** The settings page, which shows and saves each change at once. */
import { all, byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { saveSettings, switchLanguage } from "../lib/settings.js";
import { valueIn } from "./fields.js";

for (const input of /** @type {HTMLInputElement[]} */ (all("#settings input"))) {
  input.oninput = () => preview(input);
  input.onchange = () => {
    if (input.name === "language") switchLanguage(input.value);
    else saveSettings({ [input.name]: valueIn(input) });
  };
}

/** @param {HTMLInputElement} input */
function preview({ name, value }) {
  if (name === "theme") document.documentElement.dataset.theme = value;
  if (name === "clue_style") document.documentElement.dataset.clues = value;
  if (name === "peg_labels") document.documentElement.dataset.labels = value;
  if (name === "long_press_ms") byId("long-press").textContent = _("%(ms)s ms", { ms: value });
}
