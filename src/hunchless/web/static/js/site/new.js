/** The page of a custom game. */
import { enter } from "../lib/api.js";
import { all } from "../lib/dom.js";
import { offerForm, offerStarts, rememberNoGuess } from "./starting.js";

offerStarts();
rememberNoGuess();
for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-game]"))) {
  offerForm(form, (options) => enter("games", options));
}
