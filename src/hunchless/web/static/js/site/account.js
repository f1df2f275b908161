/** Signing in and out, and the account's own forms. */
import { call, explain, Refusal } from "../lib/api.js";
import { all, byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";

/** A whole class may be in the queue for its passwords to be checked. */
const QUEUE_MS = 120_000;

for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-route]"))) {
  form.onsubmit = (event) => {
    event.preventDefault();
    if (form.ariaBusy !== "true") send(form);
  };
}

for (const button of all(".password button")) {
  button.onclick = () => show(button, button.ariaPressed !== "true");
}

for (const button of all("#sign-out")) {
  button.onclick = () =>
    call("DELETE", "session").then(
      () => location.reload(),
      (error) => notify(explain(error)),
    );
}

/**
 * @param {HTMLElement} button
 * @param {boolean} shown Whether the password beside it can be read.
 */
function show(button, shown) {
  button.ariaPressed = String(shown);
  button.previousElementSibling?.setAttribute("type", shown ? "text" : "password");
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const refusal = byId(`${form.id}-refusal`);
  refusal.replaceChildren();
  for (const input of form.querySelectorAll("input")) input.ariaInvalid = null;
  // Or the browser would remember a password as it does any other text.
  for (const button of all(".password button")) show(button, false);
  form.ariaBusy = "true";
  try {
    await call("POST", form.dataset.route ?? "", Object.fromEntries(new FormData(form)), QUEUE_MS);
    if (form.dataset.next) return location.replace(form.dataset.next);
    form.reset();
    notify(_("Your password is changed."));
  } catch (error) {
    refusal.textContent = explain(error);
    if (error instanceof Refusal) pointAt(form, error.code);
  }
  form.ariaBusy = null;
}

/**
 * Put the cursor into the field that a refusal is about, if it is about one.
 * @param {HTMLFormElement} form
 * @param {string} code
 */
function pointAt(form, code) {
  const purposes = { name: "username", password: "new-password", wrong: "current-password" };
  const purpose = Object.entries(purposes).find(([start]) => code.startsWith(start))?.[1];
  const input = form.querySelector(`[name][autocomplete=${purpose}]`);
  if (!(input instanceof HTMLInputElement)) return;
  input.ariaInvalid = "true";
  input.focus();
  input.select();
}
