/** The menu's downloads. */
/** @import { Session } from "../game/session.js" */
/** @import { MineView } from "../lib/types.js" */
import { byId, element } from "../lib/dom.js";

/** @param {Session<MineView>} session */
export function offerSaving(session) {
  /** @type {HTMLDialogElement} */
  const menu = byId("menu");
  menu.addEventListener("close", async () => {
    const file = menu.returnValue;
    if (file !== "position" && file !== "board") return;
    session.setPaused(false); // The server shows no board while its clock is stopped.
    await session.caughtUp();
    element("a", { href: `/api/games/${session.view.id}/${file}`, download: "" }).click();
  });
  session.onChange(() => {
    byId("save-position").hidden = !session.view.begun;
    byId("save-board").hidden = !session.view.layout;
  });
}
