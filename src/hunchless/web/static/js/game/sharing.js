/** Sending a finished game to others. */
/** @import { Session } from "./session.js" */
/** @import { View } from "../lib/types.js" */
import { goTo } from "../lib/api.js";
import { byId } from "../lib/dom.js";

/**
 * @template {View} V
 * @param {Session<V>} session
 * @param {() => Promise<string>} choose Asks how: as a "puzzle" or as a "replay".
 */
export function offerSharing(session, choose) {
  byId("share").onclick = async () => {
    const way = await choose();
    if (way) goTo((id) => location.assign(`/${way}s/${id}`), `games/${session.view.id}/${way}`);
  };
  session.onChange(() => {
    byId("share").hidden = !session.view.begun;
  });
}
