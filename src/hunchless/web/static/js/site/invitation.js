/** The page that offers a duel's free seat. */
import { enter } from "../lib/api.js";
import { all } from "../lib/dom.js";

for (const button of all("[data-join]")) {
  button.onclick = () => enter(`games/${button.dataset.join}/join`);
}
