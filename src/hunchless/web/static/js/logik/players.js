/** Who plays a duel. A name is text, and isolated so that its direction upsets nothing around it. */
/** @import { LogikView, Seated, Side } from "../lib/types.js" */
import { element } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @typedef {Omit<Seated, "name"> & {name: string}} Named */

/** @param {Side} side */
export function sideName(side) {
  return side === "white" ? _("White") : _("Black");
}

/**
 * @param {Seated[]} players
 * @param {Side} side
 * @param {string} [nameless] What to call someone without an account.
 * @returns {Named}
 */
export function seatedAt(players, side, nameless = _("Guest")) {
  const seat = /** @type {Seated} */ (players.find((player) => player.side === side));
  return { ...seat, name: seat.name ?? nameless };
}

/**
 * A side's player, as the one at this page knows them. On one device nobody has a name.
 * @param {LogikView} view
 * @param {Side} side
 */
export function playerAt({ duel, side: own }, side) {
  if (duel.opponent === "same-device") return { ...seatedAt(duel.players, side), name: "" };
  if (side === own) return seatedAt(duel.players, side, _("You"));
  return seatedAt(duel.players, side, duel.strength ? _("Bot") : _("Guest"));
}

/** @param {Named} player */
export function nameplate(player) {
  const { side, name, rating } = player;
  const about = [element("i", { class: `side ${side}` }), sideName(side)];
  if (rating !== null) about.push(` · ${ratingOf(player)}`);
  return name ? [element("bdi", {}, name), " ", element("small", {}, ...about)] : about;
}

/** @param {Named} player Once the duel has changed it, the new one and the change. */
export function ratingOf({ rating, rating_change: change }) {
  if (rating === null || change === null) return String(rating ?? "");
  return `${rating + change} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
}
