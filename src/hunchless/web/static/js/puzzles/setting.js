/** The form that sets a puzzle for others. */
import { goTo, PATIENCE_MS } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { optionsIn } from "../pages.js";
import { dealing } from "./trying.js";

/** @type {HTMLFormElement} */
const form = byId("setting");
/** @type {HTMLInputElement} */
const title = byId("title");

form.onsubmit = (event) => {
  event.preventDefault();
  const wish = { ...optionsIn(form), title: title.value.trim() || null };
  dealing(goTo((id) => location.assign(`/puzzles/${id}`), "puzzles", wish, PATIENCE_MS));
};
