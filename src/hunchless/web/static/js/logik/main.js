/** Logik's page, from the invitation to the rematch. */
/** @import { LogikView, Side } from "../lib/types.js" */
import { offerHints } from "../coach/hints.js";
import { controls } from "../codes/controls.js";
import { Draft } from "../codes/draft.js";
import { Palette } from "../codes/palette.js";
import { pegs } from "../codes/pegs.js";
import { Reader } from "../codes/reader.js";
import { unanswered } from "../codes/rows.js";
import { showEnding } from "../game/ending.js";
import { frame } from "../game/frame.js";
import { Session } from "../game/session.js";
import { enter } from "../lib/api.js";
import { offerCopy } from "../lib/copy.js";
import { all, byId, element, redraw, setText } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { page } from "../lib/page.js";
import { offerSound, summon } from "./alerts.js";
import { watchBot } from "./bot.js";
import { seekOpponent } from "./challenge.js";
import { MoveClock } from "./clock.js";
import * as endings from "./endings.js";
import { Halves } from "./halves.js";
import { drawHandover } from "./handover.js";
import { nameplate, playerAt } from "./players.js";
import * as words from "./words.js";

const USUAL_ROWS = 10;

/** @type {LogikView} */
const game = page.view;
const oneDevice = words.onOneDevice(game);
const online = game.duel.opponent === "link";
/** Another game like this one may already be on offer in the lobby. */
const pairs = game.duel.terms.public && game.max_rows === USUAL_ROWS;
const session = new Session(game);
const draft = new Draft(game.pegs, tapSlot, onDraftChange);
const palette = new Palette(game.colours, pickColour);
const halves = new Halves(game, pickColour);
const reader = new Reader(draft, game.max_rows);
const clock = new MoveClock(game.duel.terms);

/** Black's confirmed guess is waiting for White's. */
let holding = false;
/** @type {Side | null} On one device, the side that has lifted the cover. */
let atScreen = oneDevice ? null : game.side;

/** @param {string} colour */
function pickColour(colour) {
  palette.hold(colour);
}

/** @param {number} slot */
function tapSlot(slot) {
  if (palette.held) draft.place(palette.held, slot);
  else if (draft.empty) notify(_("Choose a colour first, then a slot."));
  else draft.tap(slot);
}

function onDraftChange() {
  holding = false;
  draw();
  halves.reveal();
}

function ownTurn() {
  return session.view.turn === session.view.side && !session.pending.length;
}

function sentGuesses() {
  return session.pending.filter((move) => /^\d/.test(move));
}

function giveUp() {
  return words.leaving(session.view, session.view.begun || sentGuesses().length > 0);
}

function confirm() {
  const { view } = session;
  if (!draft.full) notify(_("Fill all five slots."));
  else if (!view.own_secret) send(`secret ${draft.code}`);
  else if (ownTurn()) send(draft.code);
  else if (view.side === "black" && !session.pending.length) {
    holding = !holding;
    draw();
  } else notify(_("It is not your turn."));
}

/** @param {string} move */
function send(move) {
  holding = false;
  if (oneDevice) atScreen = null;
  session.play(move);
  draft.set("");
}

function draw() {
  if (holding && ownTurn()) return send(draft.code);
  const { view } = session;
  const covered = !session.over && atScreen !== view.side;
  const sending = session.pending.length > 0;
  const preparing = view.status === "waiting" && !covered;
  draft.open(`${game.id}/${view.side}/draft`);
  palette.open(`${game.id}/${view.side}/notes`);

  byId("preparation").hidden = !preparing;
  byId("board").hidden = preparing || covered || !view.duel.joined;
  byId("handover").hidden = !covered;
  byId("dock").hidden = true;
  if (covered) drawHandover(view, sending);
  else if (preparing) drawPreparation(view);
  else drawBoard(view);

  setText(byId("score"), words.score(view));
  setText(byId("turn"), covered ? "" : words.prompt(view, holding, sending));
  byId("turn-bar").hidden = session.over;
  byId("turn").classList.toggle("own", ownTurn() || !view.own_secret);
  setText(byId("resign-name"), giveUp()[1]);
  clock.show(view, view.duel.left_ms, view.duel.your_move && !sending);
  if (online) summon(words.summons(view, view.duel.joined && !game.duel.joined, sending));
  if (game.duel.opponent === "bot") watchBot(view);
  if (session.over) drawEnding(view);
}

/** @param {LogikView} view */
function drawPreparation(view) {
  const secret = view.own_secret ?? session.pending[0]?.split(" ")[1];
  redraw(byId("editor"), [view.side, secret], () => [
    secret ? element("span", { class: "pegs" }, ...pegs(secret)) : draft.element,
  ]);
  byId("editor-help").hidden = Boolean(secret);
  if (online && view.duel.joined) drawOpponent(view);
  if (!secret) drawDock(_("Hide my secret"), draft.full);
}

/** @param {LogikView} view */
function drawOpponent(view) {
  const opponent = playerAt(view, words.other(view.side));
  const invite = document.getElementById("invite");
  // One card takes the other's room, so that a secret being built stays under the finger.
  if (invite) byId("facing").style.minHeight = `${invite.offsetHeight}px`;
  invite?.remove();
  byId("facing").hidden = false;
  redraw(byId("opponent"), opponent, () => nameplate(opponent));
}

/** @param {LogikView} view */
function drawBoard(view) {
  const rows = [...view.rows, ...sentGuesses().map(unanswered)];
  const drafting = !session.over && rows.length < view.max_rows;
  halves.show(
    { player: playerAt(view, view.side), rows, secret: view.own_secret },
    {
      player: playerAt(view, words.other(view.side)),
      rows: view.opponent_rows,
      secret: view.secret,
    },
    drafting ? draft.element : undefined,
  );
  reader.follow(rows, view.opponent_rows);
  const allowed = ownTurn() || view.side === "black";
  if (drafting) drawDock(holding ? _("Take back") : _("Confirm"), draft.full && allowed);
}

/**
 * @param {string} action
 * @param {boolean} ready
 */
function drawDock(action, ready) {
  const forSecret = !session.view.own_secret;
  byId("dock").hidden = false;
  byId("random").hidden = !forSecret;
  byId("notes").hidden = forSecret;
  setText(byId("confirm"), action);
  byId("confirm").ariaDisabled = String(!ready);
}

/** @param {LogikView} view */
function drawEnding(view) {
  const offered = Boolean(view.duel.rematch) && online;
  const standing = [endings.reason(view), offered && _("A rematch is waiting.")];
  showEnding(view, endings.outcome(view));
  setText(byId("standing"), standing.filter(Boolean).join(" "));
  setText(byId("new-rating"), endings.newRating(view));
  byId("new-rating").hidden = !endings.newRating(view);
  byId("open-review").hidden = !view.begun;
  setText(byId("rematch"), offered ? _("Go to the rematch") : _("Rematch"));
  byId("rematch").hidden = !view.duel.joined;
}

function newGame() {
  const { opponent, strength, terms } = game.duel;
  if (pairs) return { ...terms, public: undefined };
  return { opponent, strength, rows: game.max_rows, ...terms };
}

byId("random").onclick = () => {
  // Eight colours divide a byte evenly.
  const bytes = [...crypto.getRandomValues(new Uint8Array(game.pegs))];
  draft.set(bytes.map((byte) => palette.colours[byte % game.colours]).join(""));
};
byId("take-over").onclick = () => {
  if (session.pending.length) return;
  atScreen = session.view.side;
  draw();
};
byId("rematch").onclick = () => enter(`games/${game.id}/rematch`);
if (!game.duel.joined && game.duel.terms.public) seekOpponent(session);
else if (!game.duel.joined) offerCopy(_("The link is copied."));
if (online) offerSound(all("[name=sound]"));
controls(draft, palette, confirm);
frame(session, { newGame, newGameAt: pairs ? "pairing" : "games", giveUp });
session.onChange(draw);
if (game.hints) offerHints(session, draft);
session.start();
