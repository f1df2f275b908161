/** Sending a finished game to others. */
/** @import { Session } from "./session.js" */
/** @import { View } from "../lib/types.js" */
import { goTo } from "../lib/api.js";
import { choiceIn } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";

/**
 * @template {View} V
 * @param {Session<V>} session
 */
export function offerSharing(session) {
  byId("share").onclick = async () => {
    const way = await choiceIn(byId("sharing")); // As a "puzzle" or as a "replay".
    if (way) goTo((id) => location.assign(`/${way}s/${id}`), `games/${session.view.id}/${way}`);
  };
  session.onChange(() => {
    byId("share").hidden = !session.view.begun;
  });
}
