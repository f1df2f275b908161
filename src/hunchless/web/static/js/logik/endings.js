/** What a duel's page says about how it ended. */
/** @import { LogikView } from "../lib/types.js" */
import { _ } from "../lib/i18n.js";
import { playerAt, ratingOf } from "./players.js";
import { onOneDevice, other } from "./words.js";

/** @typedef {Pick<LogikView, "ending" | "result" | "side" | "rows" | "pegs">} Ended From one side. */

/** @param {LogikView} view */
export function outcome(view) {
  if (!view.duel.joined) return unanswered(view);
  if (onOneDevice(view) || !view.result || view.result === "drawn") return neutralOutcome(view);
  return view.result === "won" ? _("You win") : _("Your opponent wins");
}

/** @param {LogikView} view */
function unanswered({ ending, duel: { terms } }) {
  if (ending === "expired") return terms.public ? _("Challenge expired") : _("Invitation expired");
  return terms.public ? _("Challenge withdrawn") : _("Invitation withdrawn");
}

/** @param {Ended} view */
export function neutralOutcome(view) {
  if (view.ending === "aborted") return _("Duel aborted");
  if (view.ending === "expired") return _("Duel expired");
  if (view.result === "drawn") return _("A draw");
  return loser(view) === "black" ? _("White wins") : _("Black wins");
}

/** @param {LogikView} view */
export function reason(view) {
  if (view.duel.joined && view.result === "lost" && !onOneDevice(view)) {
    if (view.ending === "resigned") return _("You resigned.");
    if (view.ending === "timed-out") return _("You ran out of time.");
  }
  if (view.duel.joined) return neutralReason(view);
  return view.ending === "expired" ? _("Nobody took the seat in time.") : "";
}

/** @param {Ended} view */
export function neutralReason(view) {
  const white = loser(view) === "white";
  const round = view.rows.length;
  switch (view.ending) {
    case "aborted":
      return _("It ended before the first guess, so it counts for nothing.");
    case "expired":
      return _("It stood still for too long before the first guess, so it counts for nothing.");
    case "resigned":
      return white ? _("White resigned.") : _("Black resigned.");
    case "timed-out":
      return white ? _("White ran out of time.") : _("Black ran out of time.");
  }
  if (view.result !== "drawn") return _("Solved in round %(round)s.", { round });
  const solved = view.rows.at(-1)?.exact === view.pegs;
  return solved ? _("Both solved in round %(round)s.", { round }) : _("The rows ran out.");
}

/** @param {LogikView} view */
export function newRating(view) {
  const player = playerAt(view, view.side);
  if (player.rating_change === null) return "";
  return _("Your rating: %(rating)s", { rating: ratingOf(player) });
}

/** @param {Ended} view */
function loser({ result, side }) {
  return result === "lost" ? side : other(side);
}
