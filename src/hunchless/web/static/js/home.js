/** The home page, which keeps an eye on the duels that other people move in. */
import "./pages.js";
import { countMoves, keepFresh } from "./lib/lists.js";
import { countDown, offerTries } from "./puzzles/trying.js";

const POLL_MS = 10_000;

offerTries();
countDown();
countMoves();
if (document.querySelector("[data-with-people]")) keepFresh("/", POLL_MS);
