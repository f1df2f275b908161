import { byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";

export function offerInvitation() {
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
    notify(_("The link is copied."));
  };
}
