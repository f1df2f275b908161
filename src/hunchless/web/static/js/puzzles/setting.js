/** The form that sets a puzzle for others. */
import { goTo, PATIENCE_MS } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { offerForm, rememberNoGuess } from "../site/starting.js";
import { dealing } from "./trying.js";

/** @type {HTMLInputElement} */
const title = byId("title");

rememberNoGuess();
offerForm(byId("setting"), (options) => {
  const wish = { ...options, title: title.value.trim() || null };
  dealing(goTo((id) => location.assign(`/puzzles/${id}`), "puzzles", wish, PATIENCE_MS));
});
