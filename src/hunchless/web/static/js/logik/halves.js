/** @import { LogikView, Row, Side } from "../lib/types.js" */
import { COVERED, pegs } from "../codes/pegs.js";
import { Rows } from "../codes/rows.js";
import { byId, element, redraw } from "../lib/dom.js";
import { other, playerName } from "./words.js";

/** The duel's board: the opponent's guesses on the left, the player's own on the right. */
export class Halves {
  #own;
  #theirs;

  /**
   * @param {LogikView} game
   * @param {(colour: string) => void} onPeg
   */
  constructor(game, onPeg) {
    this.#own = new Rows(byId("rows"), game, { onPeg });
    this.#theirs = new Rows(byId("their-rows"), game);
  }

  /**
   * @param {LogikView} view
   * @param {Row[]} rows The player's own, with those still on their way.
   * @param {HTMLElement} [draft]
   */
  show(view, rows, draft) {
    this.#own.show(rows, draft);
    this.#own.follow(rows, Boolean(draft));
    this.#theirs.show(view.opponent_rows);
    showSecret("own-secret", view.own_secret, view.pegs);
    showSecret("their-secret", view.secret, view.pegs);
    showName("own-name", view, view.side);
    showName("their-name", view, other(view.side));
  }

  reveal() {
    this.#own.reveal();
  }
}

/**
 * @param {string} id
 * @param {string | null} secret
 * @param {number} length
 */
function showSecret(id, secret, length) {
  redraw(byId(id), secret, () => pegs(secret ?? COVERED.repeat(length)));
}

/**
 * @param {string} id
 * @param {LogikView} view
 * @param {Side} side
 */
function showName(id, view, side) {
  redraw(byId(id), side, () => [element("i", { class: `side ${side}` }), playerName(view, side)]);
}
