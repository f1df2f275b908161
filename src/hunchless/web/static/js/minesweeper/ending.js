/** What the panel under a finished minefield says. */
/** @import { MineView, Tally } from "../lib/types.js" */
/** @import { MineReview } from "../mines/types.js" */
import { call, PATIENCE_MS } from "../lib/api.js";
import { _, duration, language } from "../lib/i18n.js";
import { verdictLine } from "../mines/verdict.js";

/** @param {MineView} view */
export function outcome({ result, exploded, elapsed_ms }) {
  if (result === "won") return _("Cleared in %(time)s", { time: duration(elapsed_ms) });
  return exploded.length ? _("You hit a mine") : _("You gave up");
}

/**
 * @param {MineView} view
 * @param {Tally} tally
 */
export function describeBest(view, { best_times: [best] }) {
  if (!best) return undefined;
  if (best.game_id === view.id) return _("A new best!");
  return _("Your best: %(time)s", { time: duration(best.elapsed_ms) });
}

/**
 * The review in one line, or nothing if it cannot be had: the ending is complete without it.
 * @param {MineView} view
 */
export async function lastWord(view) {
  if (!view.begun) return "";
  /** @type {MineReview | undefined} */
  const review = await call("GET", `games/${view.id}/review`, undefined, PATIENCE_MS).catch(
    () => undefined,
  );
  if (!review) return "";
  return review.verdict ? verdictLine(review, view) : paceLine(review);
}

/** @param {MineReview} review */
function paceLine({ pace: { three_bv, three_bv_per_s } }) {
  const work = _("3BV %(taps)s", { taps: three_bv });
  if (three_bv_per_s === null) return work;
  const rate = three_bv_per_s.toLocaleString(language, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return `${work} · ${_("3BV/s %(rate)s", { rate })}`;
}
