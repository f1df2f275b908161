/** @import { Row } from "../lib/types.js" */
import { _ } from "../lib/i18n.js";
import { speak } from "../lib/notice.js";
import { describeClue, describeCode } from "./pegs.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** Reads a player's rows aloud: each new clue, and any row that the arrows ask for. */
export class Reader {
  /** @type {Row[]} */
  #rows = [];
  /** The rows that a page opens with are no news. */
  #begun = false;
  /** The row last read by the arrows. One past the played ones is the draft. */
  #at = 0;
  #most;

  /**
   * @param {{element: HTMLElement, code: string}} draft
   * @param {number} most
   */
  constructor(draft, most) {
    this.#most = most;
    draft.element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#at = Math.min(Math.max(this.#at + step, 0), this.#rows.length);
      speak(this.#describeRow(draft.code));
    });
  }

  /**
   * @param {Row[]} rows
   * @param {Row[]} [opponents]
   */
  follow(rows, opponents = []) {
    const [last, theirs] = [answered(rows).at(-1), opponents.at(-1)];
    if (this.#begun && last && answered(rows).length > answered(this.#rows).length) {
      speak(describeClue(last));
      if (theirs) speak(_("Your opponent: %(clue)s", { clue: describeClue(theirs) }));
    }
    if (rows.length !== this.#rows.length) this.#at = rows.length;
    this.#rows = rows;
    this.#begun = true;
  }

  /** @param {string} draft */
  #describeRow(draft) {
    const row = this.#rows[this.#at];
    const values = { row: this.#at + 1, rows: this.#most, pegs: describeCode(row?.guess ?? draft) };
    const pegs = _("Row %(row)s of %(rows)s: %(pegs)s.", values);
    return row ? `${pegs} ${describeClue(row)}` : pegs;
  }
}

/** @param {Row[]} rows */
function answered(rows) {
  return rows.filter((row) => row.exact !== null);
}
