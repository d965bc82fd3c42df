// What somebody says, in a bubble beside their seat.

import { el } from "../lib/dom.js";
import { overlap } from "./boxes.js";

const SHOWN_MS = 4500;
const MARGIN = 4;

/**
 * It keeps to the side of the portrait that faces the middle, or above the near seat, so that it hides little.
 * @param {HTMLElement} root
 * @param {HTMLElement} speaker their portrait
 * @param {string} edge of the table
 * @param {import("../lib/dom.js").Child[]} words
 */
export function showBubble(root, speaker, edge, words) {
  root.querySelector(`.remark.${edge}`)?.remove();
  const bubble = root.appendChild(el("p", { class: `remark ${edge}`, "aria-hidden": "true" }, words));
  const { left, right, top, bottom, width } = speaker.getBoundingClientRect();
  const { offsetWidth: wide, offsetHeight: tall } = bubble;
  /** @type {Record<string, number[]>} */
  const places = {
    left: [left, top - tall - 8],
    right: [right - wide, top - tall - 8],
    far: [right + 10, (top + bottom - tall) / 2],
    near: [left + (width - wide) / 2, top - tall - 8],
  };
  const [x, y] = places[edge];
  bubble.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - wide - MARGIN))}px`;
  bubble.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - tall - MARGIN))}px`;
  bubble.style.setProperty("--speaker", `${width / 2}px`);

  const shown = new AbortController();
  const remove = () => {
    bubble.remove();
    shown.abort();
  };
  setTimeout(remove, SHOWN_MS);
  // Turning the screen moves the speaker away from it.
  addEventListener("orientationchange", remove, { signal: shown.signal });
  // Whoever begins a move needs to see every pile.
  const makeWay = () => [...root.querySelectorAll(".pile")].some((pile) => overlap(pile, bubble)) && remove();
  root.addEventListener("pointerdown", makeWay, { signal: shown.signal });
}
