// What every page has: its data, the line that says when something fails, and the way of input.

import { find } from "./dom.js";
import { _ } from "./i18n.js";
import { afterOutage } from "./server/reach.js";

/** @import { Pack, Pages, Preferences } from "./types.js" */

export const KEPT_PAGE = "kept page"; // in localStorage

/** @type {Preferences} */
export const preferences = {};

/**
 * The cards that the page draws, with their values and points.
 * @type {Pack}
 */
export let pack = {};

/** @type {any} */
let data = null;

/** @param {Pack} cards */
export function setPack(cards) {
  pack = cards;
}

/** @param {any} fetched */
export function setPageData(fetched) {
  data = fetched;
  setPack(fetched.pack ?? {});
}

/**
 * What the app has answered for this page. It is there before the page's module runs.
 * @template {keyof Pages} Name
 * @param {Name} _name chooses the type
 * @returns {Pages[Name]}
 */
export const pageData = (_name) => data;

/**
 * For what needs the page's controls to be on, such as giving one the focus.
 * @param {() => void} action
 */
export function whenReady(action) {
  if (document.documentElement.dataset.state === "ready") action();
  else addEventListener("ready", action, { once: true });
}

let noticeTimer = 0;

/**
 * @param {string} text an empty one clears the notice
 * @param {number} [seconds] 0 keeps it until the next one
 */
export function notify(text, seconds = 6) {
  const notice = find("#notice");
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.closest("dialog")?.addEventListener("close", () => document.body.append(notice), { once: true });
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (seconds) noticeTimer = setTimeout(() => notice.replaceChildren(), seconds * 1000);
  afterOutage(endNotice);
}

const endNotice = () => notify("");

/**
 * Why something has failed, for a place where it stays. If that is an outage, the words change when it ends.
 * @param {unknown} error
 */
export function failureText(error) {
  const text = new Text(error instanceof Error ? error.message : String(error));
  afterOutage(() => text.replaceWith(_("The server is back. Please try again.")));
  return text;
}

/**
 * Makes a listener whose failure the player gets to read, and that a second tap does not start twice.
 * @param {(event: Event) => Promise<unknown>} action
 */
export function guarded(action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (running) return;
    running = true;
    try {
      await action(event);
    } catch (error) {
      notify(error instanceof Error ? error.message : String(error));
    } finally {
      running = false;
    }
  };
}

// Kept for the tab, since the key that opens a table is pressed on the page before.
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => sessionStorage.setItem("input", type));

/** To anybody else, a focus ring on a card looks like a selection. */
export const usesKeyboard = () => sessionStorage.getItem("input") === "keydown";
