/** A public challenge, while it waits for someone to take it. */
/** @import { Session } from "../game/session.js" */
/** @import { LogikView } from "../lib/types.js" */
import { call, enter } from "../lib/api.js";
import { byId } from "../lib/dom.js";

/** The server lets it go after two minutes, and a hidden tab's timers may run once a minute. */
const RENEW_MS = 20_000;
const BOT_AFTER_MS = 15_000;

/** @param {LogikView} view Whether it is a challenge that lasts only while its page is open. */
export function needsItsMaker({ status, duel: { joined, terms } }) {
  return status !== "over" && !joined && terms.public && Boolean(terms.minutes_per_move);
}

/** @param {Session<LogikView>} session */
export function seekOpponent(session) {
  const { id, game, max_rows: rows } = session.view;
  const [withdraw, bot] = [byId("withdraw"), byId("take-bot")];

  function renew() {
    if (!needsItsMaker(session.view)) return;
    call("POST", `games/${id}/join`).catch(() => {}); // The next try is soon enough.
    setTimeout(renew, RENEW_MS);
  }

  withdraw.onclick = () => session.play("abort");
  bot.onclick = async () => {
    session.play("abort");
    await session.caughtUp();
    await enter("games", { game, opponent: "bot", rows });
  };
  setTimeout(() => bot.classList.remove("later"), BOT_AFTER_MS);
  renew();
}
