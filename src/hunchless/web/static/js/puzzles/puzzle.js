/** A puzzle's page. Its results follow the server, for a teacher who watches a class play. */
import { call, explain } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { read } from "../lib/lists.js";
import { notify } from "../lib/notice.js";
import { offerSending } from "./sending.js";
import { countDown, offerTries } from "./trying.js";

const POLL_MS = 5000;

const standings = byId("standings");

async function refresh() {
  const fresh = (await read(standings.dataset.from ?? "").catch(() => null))?.body;
  if (!fresh || fresh.innerHTML.trim() === standings.innerHTML.trim()) return;
  const focused = standings.querySelector(":focus")?.getAttribute("href");
  standings.replaceChildren(...fresh.childNodes);
  for (const link of standings.querySelectorAll("a")) {
    if (link.getAttribute("href") === focused) link.focus({ preventScroll: true });
  }
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

/** @param {unknown} error */
function refused(error) {
  notify(explain(error));
}

const naming = /** @type {HTMLFormElement | null} */ (document.getElementById("naming"));
naming?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = new FormData(naming).get("name");
  call("POST", `puzzles/${naming.dataset.puzzle}/try`, { name })
    .then(refresh)
    .then(() => notify(_("Your name is saved.")), refused);
});

const deleting = document.getElementById("delete");
deleting?.addEventListener("click", () => {
  const gone = call("DELETE", `puzzles/${deleting.dataset.puzzle}`);
  gone.then(() => location.replace("/puzzles"), refused);
});

offerTries();
offerSending();
countDown();
setTimeout(poll, POLL_MS);
