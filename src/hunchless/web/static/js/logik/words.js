/** What a duel's page says about the state of play. */
/** @import { LogikView, Side } from "../lib/types.js" */
import { _ } from "../lib/i18n.js";

/** @param {Side} side */
export function other(side) {
  return side === "white" ? "black" : "white";
}

/** @param {LogikView} view */
export function onOneDevice(view) {
  return view.duel.opponent === "same-device";
}

/**
 * The heading of one half of the board.
 * @param {LogikView} view
 * @param {Side} side
 */
export function playerName(view, side) {
  const name = side === "white" ? _("White") : _("Black");
  if (onOneDevice(view)) return name;
  return `${side === view.side ? _("You") : opponentName(view)} · ${name}`;
}

/** @param {LogikView} view */
function opponentName(view) {
  return view.duel.opponent === "bot" ? _("Bot") : _("Opponent");
}

/**
 * @param {LogikView} view
 * @param {boolean} holding Whether Black has confirmed a guess ahead of White's.
 * @param {boolean} sending
 */
export function prompt(view, holding, sending) {
  if (view.status === "over") return "";
  if (sending) return _("Sending…");
  if (!view.own_secret) return _("Build your secret");
  if (!view.duel.joined) return _("Waiting for your friend to join");
  if (!view.opponent_ready) return _("Waiting for your opponent’s secret");
  if (holding) return _("Your guess goes once White has moved");
  if (view.side === "white") return view.turn === "white" ? _("Your move") : _("Waiting for Black");
  return view.turn === "black" ? _("White has moved. Your move") : _("Waiting for White");
}

/**
 * @param {LogikView} view
 * @returns {[question: string, yes: string]}
 */
export function resigning(view) {
  if (!view.duel.joined) return [_("Withdraw the invitation?"), _("Withdraw")];
  if (!onOneDevice(view)) return [_("Resign this duel?"), _("Resign")];
  return [view.side === "white" ? _("Does White resign?") : _("Does Black resign?"), _("Resign")];
}

/** @param {LogikView} view */
export function handoverNote(view) {
  const { won, lost, drawn } = view.duel.score;
  const swapped = won + lost + drawn > 0 && !view.opponent_ready && !view.own_secret;
  return swapped
    ? _("You have swapped sides for this game.")
    : _("The other player should look away.");
}

/** @param {LogikView} view */
export function outcome(view) {
  if (!view.duel.joined) return _("Invitation withdrawn");
  if (view.result === "drawn") return _("A draw");
  const won = view.result === "won";
  if (onOneDevice(view)) return won ? _("White wins") : _("Black wins");
  return won ? _("You win") : _("Your opponent wins");
}

/** @param {LogikView} view */
export function reason(view) {
  if (!view.duel.joined) return "";
  if (view.resigned) return view.resigned === "white" ? _("White resigned.") : _("Black resigned.");
  const round = view.rows.length;
  if (view.result !== "drawn") return _("Solved in round %(round)s.", { round });
  const solved = view.rows.at(-1)?.exact === view.pegs;
  return solved ? _("Both solved in round %(round)s.", { round }) : _("The rows ran out.");
}

/**
 * The running score, once there is one.
 * @param {LogikView} view
 */
export function score(view) {
  const { won, lost, drawn } = view.duel.score;
  const white = view.side === "white";
  if (!view.duel.joined || won + lost + drawn === 0) {
    if (onOneDevice(view)) return _("On this device");
    return white ? _("You play White.") : _("You play Black.");
  }
  const [whites, blacks] = white ? [won, lost] : [lost, won];
  const wins = onOneDevice(view)
    ? _("White %(whites)s – %(blacks)s Black", { whites, blacks })
    : _("You %(won)s – %(lost)s %(opponent)s", { won, lost, opponent: opponentName(view) });
  return drawn ? `${wins} · ${_("Draws: %(drawn)s", { drawn })}` : wins;
}
