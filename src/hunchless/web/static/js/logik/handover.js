/** @import { LogikView, Row, Side } from "../lib/types.js" */
import { clue, pegs } from "../codes/pegs.js";
import { byId, element, redraw, setText } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { sideName } from "./players.js";
import { handoverNote, other } from "./words.js";

/**
 * The cover between turns on one device.
 * @param {LogikView} view
 * @param {boolean} sending Until the server has a move, the view is still its player's.
 */
export function drawHandover(view, sending) {
  const next = sending ? other(view.side) : view.side;
  const text = next === "white" ? _("Pass the device to White") : _("Pass the device to Black");
  setText(byId("handover-text"), text);
  setText(byId("handover-note"), handoverNote(view));
  byId("take-over").ariaDisabled = String(sending);

  // A finished round is no secret, and Black should not have to wait a turn for the clue.
  /** @type {(side: Side, row?: Row) => (HTMLElement)[]} */
  const line = (side, row) =>
    row
      ? [
          element("b", {}, sideName(side)),
          element("span", { class: "pegs" }, ...pegs(row.guess)),
          clue(row),
        ]
      : [];
  const finished = view.turn === "white" && !sending;
  redraw(byId("last-round"), [finished, view.rows.length], () =>
    finished
      ? [...line("white", view.rows.at(-1)), ...line("black", view.opponent_rows.at(-1))]
      : [],
  );
}
