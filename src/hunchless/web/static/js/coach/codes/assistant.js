/** The assistant's page: help with a game that is played somewhere else. */
/** @import { Advice } from "./types.js" */
import { trimKey, typeFromKey } from "../../codes/colour_key.js";
import { pegRow } from "../../codes/pegs.js";
import { call, explain } from "../../lib/api.js";
import { all, byId, element } from "../../lib/dom.js";
import { inBase64 } from "../../lib/files.js";
import { _ } from "../../lib/i18n.js";
import { notify } from "../../lib/notice.js";
import { ask, refusal, unreadable } from "../ask.js";
import { basisNote, certainties, numberedRow, remaining, sentence } from "./words.js";

/** @type {HTMLFormElement} */
const form = byId("assistant");
/** @type {HTMLTextAreaElement} */
const typed = byId("typed");
/** @type {HTMLInputElement} */
const chooser = byId("file");
/** @type {HTMLInputElement} */
const size = byId("size");
/** @type {HTMLSelectElement} */
const levels = byId("level");
const fault = byId("fault");

/** @param {{text: string} | {file: string}} rows */
function question(rows) {
  const { level, language } = Object.fromEntries(new FormData(form));
  return {
    level: level || size.value.replace(/\s/g, "").replace("×", "x"),
    language: language || null,
    ...rows,
  };
}

/** @param {{text: string} | {file: string}} rows */
async function consult(rows) {
  /** @param {Advice} advice */
  function onAdvice(advice) {
    if ("file" in rows) typed.value = inNotation(advice.rows);
    return describe(advice);
  }
  /** @param {unknown} error Told by the rows, which are what has to be mended. */
  function onRefusal(error) {
    fault.replaceChildren(...refusal(error));
    fault.scrollIntoView({ block: "center" });
    return [];
  }
  fault.replaceChildren();
  await ask(byId("advice"), ["POST", "assistant", question(rows)], onAdvice, onRefusal);
  goToAdvice();
}

/** A screen reader goes on from the first card, and is not read all of them at once. */
function goToAdvice() {
  const [first] = all(".advice");
  if (!first) return;
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  byId("advice").scrollIntoView({ block: "nearest" });
}

function onLevelChange() {
  size.required = !levels.value;
  byId("size-field").hidden = !size.required;
  trimKey(levels.selectedOptions[0]?.dataset.colours ?? /[x×]\s*(\d+)/i.exec(size.value)?.[1]);
}

/** @param {Advice["rows"]} rows */
function inNotation(rows) {
  return rows.map(({ guess, exact, misplaced }) => `${guess}=${exact},${misplaced}\n`).join("");
}

/**
 * Takes the clue that the suggested guess earned, to save typing the row.
 * @param {Advice} advice
 * @param {string} guess
 */
function clueForm(advice, guess) {
  /** @type {(name: string, label: string) => HTMLElement} */
  const count = (name, label) => {
    const options = Array.from({ length: advice.pegs + 1 }, (_unused, n) => new Option(String(n)));
    return element("label", { class: "field" }, label, element("select", { name }, ...options));
  };
  const entry = /** @type {HTMLFormElement} */ (
    element(
      "form",
      { class: "fields" },
      count("exact", _("Exact")),
      count("misplaced", _("Misplaced")),
      element("button", { class: "button primary" }, _("Add this row")),
    )
  );
  entry.onsubmit = async (event) => {
    event.preventDefault();
    const { exact, misplaced } = Object.fromEntries(new FormData(entry));
    const row = inNotation([{ guess, exact: Number(exact), misplaced: Number(misplaced) }]);
    const text = `${typed.value.trimEnd()}\n${row}`.trimStart();
    try {
      const next = await call("POST", "assistant", question({ text }));
      typed.value = text;
      byId("advice").replaceChildren(...describe(next));
      goToAdvice();
    } catch (error) {
      notify(explain(error)); // A slip of the finger should cost neither the rows nor the guess.
    }
  };
  return entry;
}

/** @param {Advice} advice */
function describe(advice) {
  const { rows, guess, candidates, examples } = advice;
  /** @type {(title: string, ...parts: Node[]) => HTMLElement} */
  const card = (title, ...parts) =>
    element(
      "section",
      { class: "card advice", "aria-label": title },
      element("h2", {}, title),
      ...parts,
    );
  const read = rows.map(numberedRow);
  byId("advice").style.setProperty("--pegs", String(advice.pegs));
  if (advice.solved || !guess) return [card(_("Solved"), ...read)];
  const why = advice.possible
    ? _("This guess is one of them.")
    : _("This guess is not one of them, but its clue will tell you more.");
  const reason =
    candidates === 1
      ? sentence(_("This is the only secret left."))
      : sentence(remaining(candidates), " ", why, " ", basisNote(advice.basis));
  const few = candidates > 1 && candidates === examples.length;
  return [
    card(
      _("Best guess"),
      element("div", { class: "suggestion" }, pegRow(guess), element("code", {}, guess)),
      reason,
      clueForm(advice, guess),
    ),
    ...(rows.length
      ? [card(_("Your rows"), ...read), card(_("What is certain"), certainties(advice.certain))]
      : []),
    ...(few ? [card(_("Possible secrets"), ...examples.map((example) => pegRow(example)))] : []),
  ];
}

form.onsubmit = (event) => {
  event.preventDefault();
  consult({ text: typed.value });
};

levels.onchange = onLevelChange;
size.oninput = onLevelChange;
onLevelChange();
typeFromKey(typed);

chooser.onchange = async () => {
  const [chosen] = chooser.files ?? [];
  if (!chosen) return;
  chooser.value = "";
  const file = await inBase64(chosen);
  if (file === null) fault.replaceChildren(unreadable());
  else consult({ file });
};
