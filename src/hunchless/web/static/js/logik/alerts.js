/** Calling a player back to their turn: in the tab's title and, if they wish, with a sound. */
import { saveSettings } from "../lib/api.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";

const NOTES_HZ = [660, 880];
const NOTE_S = 0.12;

const title = document.title;
/** @type {AudioContext | undefined} */
let audio;
/** @type {boolean | undefined} */
let wasOwnTurn;

/** @param {boolean} ownTurn */
export function alertTurn(ownTurn) {
  document.title = ownTurn ? `${_("Your move")} · ${title}` : title;
  if (ownTurn && wasOwnTurn === false) chime();
  wasOwnTurn = ownTurn;
}

/** @param {HTMLInputElement} checkbox */
export function offerSound(checkbox) {
  checkbox.onchange = () => {
    saveSettings({ sound: checkbox.checked });
    wake();
    chime();
  };
  // Browsers let a page start its sound only while the player is doing something.
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

function wake() {
  if (!page.settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (!audio || !page.settings.sound) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_S);
  }
}
