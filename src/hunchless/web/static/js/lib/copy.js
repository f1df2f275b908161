import { byId } from "./dom.js";
import { notify } from "./notice.js";

/**
 * Make the page's button `#copy-link` copy its field `#link`.
 * @param {string} done What to say afterwards.
 */
export function offerCopy(done) {
  /** @type {HTMLInputElement} */
  const link = byId("link");
  link.onfocus = () => link.select();
  byId("copy-link").onclick = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      link.focus();
      if (!document.execCommand("copy")) return;
      link.blur();
    }
    notify(done);
  };
}
