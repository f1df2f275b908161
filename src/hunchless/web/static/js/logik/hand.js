/** @import { Session } from "../game/session.js" */
/** @import { LogikView } from "../lib/types.js" */
import { controls } from "../codes/controls.js";
import { Draft } from "../codes/draft.js";
import { Palette } from "../codes/palette.js";
import { byId, setText } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";

/** Building a secret or a guess, a colour first and then its slots, and sending it. */
export class Hand {
  /** Black's confirmed guess is waiting for White's. */
  holding = false;
  #session;
  #onChange;
  #beforeSending;

  /**
   * @param {Session<LogikView>} session
   * @param {() => void} onChange
   * @param {() => void} beforeSending
   */
  constructor(session, onChange, beforeSending) {
    const { pegs, colours } = session.view;
    this.#session = session;
    this.#onChange = onChange;
    this.#beforeSending = beforeSending;
    this.palette = new Palette(colours, (colour) => this.palette.hold(colour));
    this.draft = new Draft(
      pegs,
      (slot) => this.#tap(slot),
      () => this.#hold(false),
    );
    controls(this.draft, this.palette, () => this.#confirm());
    byId("random").onclick = () => {
      // Eight colours divide a byte evenly.
      const bytes = [...crypto.getRandomValues(new Uint8Array(pegs))];
      this.draft.set(bytes.map((byte) => this.palette.colours[byte % colours]).join(""));
    };
  }

  get onTurn() {
    const { view, pending } = this.#session;
    return view.turn === view.side && !pending.length;
  }

  /** The player's, even while it is on its way. */
  get secret() {
    const { view, pending } = this.#session;
    return view.own_secret ?? pending[0]?.split(" ")[1];
  }

  /** Those that the view does not show yet. */
  get sentGuesses() {
    return this.#session.pending.filter((move) => /^\d/.test(move));
  }

  /** Whether there is a row to fill. */
  get guessing() {
    const { status, rows, max_rows } = this.#session.view;
    return status === "playing" && rows.length + this.sentGuesses.length < max_rows;
  }

  /** @returns {boolean} Whether White had moved, so that it went. */
  sendHeldGuess() {
    const due = this.holding && this.onTurn;
    if (due) this.#send(this.draft.code);
    return due;
  }

  /** @param {boolean} inSight Whether the editor or the board is. */
  draw(inSight) {
    const { id, side, status } = this.#session.view;
    const hiding = status === "waiting" && !this.secret;
    this.draft.open(`${id}/${side}/draft`);
    this.palette.open(`${id}/${side}/notes`);
    byId("dock").hidden = !(inSight && (hiding || this.guessing));
    byId("random").hidden = !hiding;
    byId("notes").hidden = hiding;
    const action = this.holding ? _("Take back") : _("Confirm");
    const allowed = hiding || this.onTurn || side === "black";
    setText(byId("confirm"), hiding ? _("Hide my secret") : action);
    byId("confirm").ariaDisabled = String(!(this.draft.full && allowed));
  }

  /** @param {number} slot */
  #tap(slot) {
    if (this.palette.held) this.draft.place(this.palette.held, slot);
    else if (this.draft.empty) notify(_("Choose a colour first, then a slot."));
    else this.draft.tap(slot);
  }

  #confirm() {
    const { view, pending } = this.#session;
    if (!this.draft.full) notify(_("Fill all five slots."));
    else if (!view.own_secret) this.#send(`secret ${this.draft.code}`);
    else if (this.onTurn) this.#send(this.draft.code);
    else if (view.side === "black" && !pending.length) this.#hold(!this.holding);
    else notify(_("It is not your turn."));
  }

  /** @param {boolean} holding */
  #hold(holding) {
    this.holding = holding;
    this.#onChange();
  }

  /** @param {string} move */
  #send(move) {
    this.holding = false;
    this.#beforeSending();
    this.#session.play(move);
    this.draft.set("");
  }
}
