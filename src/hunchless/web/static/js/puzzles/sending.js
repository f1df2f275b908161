import { offerCopy } from "../lib/copy.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** Copy the page's link or result, if it has one, or hand it to the device's own share sheet. */
export function offerSending() {
  const field = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("link"));
  if (!field) return;
  const isLink = field.matches(".address");
  offerCopy(isLink ? _("The link is copied.") : _("The result is copied."));
  byId("send").hidden = !navigator.share;
  byId("send").onclick = () => {
    // Closing the sheet counts as a failure.
    navigator.share(isLink ? { url: field.value } : { text: field.value }).catch(() => {});
  };
}
