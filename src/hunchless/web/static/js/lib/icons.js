import { page } from "./page.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name A symbol in icons.svg. */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  const use = picture.appendChild(document.createElementNS(SVG, "use"));
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `${page.static}/images/icons.svg#${name}`);
  return picture;
}
