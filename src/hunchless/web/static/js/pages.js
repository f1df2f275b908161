/** The pages around the games: starting one, joining one, and the settings. */
import { enter, saveSettings } from "./lib/api.js";
import { all, byId } from "./lib/dom.js";
import { _, language } from "./lib/i18n.js";
import { inBrowser } from "./lib/storage.js";

for (const button of all("[data-start]")) {
  button.onclick = () => {
    const noGuess = button.closest(".card")?.querySelector("[name=no_guess]:checked");
    enter("games", {
      ...JSON.parse(button.dataset.start ?? ""),
      ...(noGuess && { no_guess: true }),
    });
  };
}

// A link can fill in the form, so that a board is changed and not entered afresh.
const linked = new URLSearchParams(location.search);
for (const input of /** @type {HTMLInputElement[]} */ (all("form[data-game] [type=number]"))) {
  input.value = linked.get(input.name) ?? input.value;
}

for (const input of /** @type {HTMLInputElement[]} */ (all("[name=no_guess]"))) {
  input.checked = linked.has(input.name) || inBrowser.get(input.name) === true;
  input.onchange = () => inBrowser.set(input.name, input.checked);
}

for (const button of all("[data-join]")) {
  button.onclick = () => enter(`games/${button.dataset.join}/join`);
}

for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-game]"))) {
  form.onsubmit = (event) => {
    event.preventDefault();
    enter("games", optionsIn(form));
  };
  // A field that no longer applies must not hold the form back with a bad value.
  form.onchange = () => {
    for (const field of form.querySelectorAll("input")) field.disabled = !field.checkVisibility();
  };
}

for (const button of all("[data-language]")) {
  button.onclick = () => switchLanguage(button.dataset.language ?? "auto");
}

for (const input of /** @type {HTMLInputElement[]} */ (all("#settings input"))) {
  input.oninput = () => preview(input);
  input.onchange = () => {
    if (input.name === "language") switchLanguage(input.value);
    else saveSettings({ [input.name]: valueIn(input) });
  };
}

// Only the browser knows the player's time zone.
for (const time of all("time[data-at]")) {
  const date = new Date(Number(time.dataset.at));
  time.textContent = date.toLocaleDateString(language, { dateStyle: "medium" });
}

/**
 * A form's fields as a new game's options. Those that `data-level` names make up the level, and the
 * one that `data-unsent` names only chooses which others apply.
 * @param {HTMLFormElement} form
 */
export function optionsIn(form) {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);
  const given = fields.filter(
    (field) => field.name && field.checkVisibility() && (field.type !== "radio" || field.checked),
  );
  const options = new Map(given.map((field) => [field.name, valueIn(field)]));
  options.delete(form.dataset.unsent ?? "");
  const level = form.dataset.level?.replace(/\{(\w+)\}/g, (_match, name) => {
    const value = options.get(name);
    options.delete(name);
    return String(value);
  });
  return { game: form.dataset.game, level, ...Object.fromEntries(options) };
}

/** @param {HTMLInputElement} field */
function valueIn(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number" || field.type === "range") return field.valueAsNumber;
  // Spaces mean nothing in a code or a layout, and phones turn three dots into an ellipsis.
  const text = field.value.replace(/[^\S\n]/g, "").replaceAll("…", "...");
  return field.type === "textarea" ? text.split("\n").filter(Boolean) : text;
}

/** @param {HTMLInputElement} input */
function preview({ name, value }) {
  if (name === "theme") document.documentElement.dataset.theme = value;
  if (name === "clue_style") document.documentElement.dataset.clues = value;
  if (name === "peg_labels") document.documentElement.dataset.labels = value;
  if (name === "long_press_ms") byId("long-press").textContent = _("%(ms)s ms", { ms: value });
}

/** @param {string} chosen */
async function switchLanguage(chosen) {
  if (await saveSettings({ language: chosen })) location.reload();
}
