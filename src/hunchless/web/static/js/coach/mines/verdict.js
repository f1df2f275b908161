/** How a game ended and why it was lost, for its ending and its review. */
/** @import { MineView } from "../../lib/types.js" */
/** @import { MineReview, Opening, Place, Verdict } from "./types.js" */
import { _, duration, ngettext } from "../../lib/i18n.js";
import { Geometry } from "../../minefield/geometry.js";
import { pictureAfter } from "./review/replay.js";
import { hadSafer, percent, placeList } from "./words.js";

/** @param {MineView} view */
export function outcome({ result, exploded, elapsed_ms }) {
  if (result === "won") return _("Cleared in %(time)s", { time: duration(elapsed_ms) });
  return exploded.length ? _("You hit a mine") : _("You gave up");
}

/**
 * @param {MineReview} review
 * @param {MineView} view
 */
export function verdictLine(review, view) {
  if (!review.verdict) return "";
  const blame = judged(review.verdict, review.moves.at(-1)?.opening);
  const flags = fatalFlags(review, view);
  if (!flags.length) return blame;
  const cause = ngettext(
    "The flag at %(cells)s was wrong, so the chord hit a mine.",
    "The flags at %(cells)s were wrong, so the chord hit a mine.",
    flags.length,
    { cells: placeList(flags) },
  );
  return `${cause} ${blame}`;
}

/**
 * The wrong flags around a chord that lost the game.
 * @param {MineReview} review
 * @param {MineView} view
 * @returns {Place[]}
 */
export function fatalFlags({ moves }, { size, layout, exploded }) {
  const last = moves.at(-1);
  if (last?.action !== "chord" || !exploded.length) return [];
  const geometry = new Geometry(size);
  // Not the final board: the chord's own cascade may have swept the flag away.
  const [before, mines] = [pictureAfter(moves.slice(0, -1), geometry), layout?.join("")];
  return geometry
    .neighbours(geometry.cell(last.cell))
    .filter((cell) => before[cell] === "F" && mines?.[cell] !== "*")
    .map((cell) => geometry.place(cell));
}

/**
 * @param {Verdict} verdict
 * @param {Opening | null} [last]
 */
function judged({ kind, safe_deductions, mine_deductions, exact }, last) {
  if (kind === "mistake") {
    return mine_deductions.length > 0
      ? _("A mistake: that mine could have been known.")
      : _("A mistake: there was a safe cell to open.");
  }
  if (safe_deductions.length > 0) return _("There was still a safe cell to open.");
  if (!exact) return _("No safe cell was found, but the position was too tangled to be sure.");
  if (kind !== "bad-luck") return _("No cell was sure to be safe.");
  if (!last || !hadSafer(last)) return _("Bad luck: you had to guess.");
  return _("You had to guess. Your risk was %(risk)s, and the lowest on offer was %(least)s.", {
    risk: percent(last.risk, 1),
    least: percent(last.least_risk, 1),
  });
}
