// What the server put into this page, and the line that tells the player when something fails.

import { find } from "./dom.js";

/** @type {Record<string, any>} */
export const data = JSON.parse(find("#data").textContent ?? "{}");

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
