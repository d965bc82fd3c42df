// Calls to the app's operations.

import { host } from "./host.js";
import { notify, preferences } from "./page.js";
import { afterOutage } from "./server/reach.js";

/** @import { Operations, Preferences } from "./types.js" */

export class ApiError extends Error {
  /**
   * @param {string} code "unreachable" if no answer came
   * @param {string} reason
   */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/**
 * Whether a failure says nothing against what was sent, so that it is worth sending again.
 * @param {ApiError} error
 */
export const isPassing = ({ code }) =>
  ["unreachable", "not_read", "not_stored", "server_error", "too_many", "too_slow"].includes(code);

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["input"]} [input]
 * @param {import("./host.js").CallOptions} [options]
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export async function call(name, input, options = {}) {
  const { answer, refusal } = await host.call(name, input, options);
  if (refusal) throw new ApiError(refusal.code, refusal.reason);
  return answer;
}

/** A name for something that is about to be sent, so that sending it twice counts once. */
export const newKey = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

const UNSAVED = "unsaved preferences"; // in localStorage
let saving = Promise.resolve();

/** @returns {Preferences} the changes that the app has yet to hear of */
const unsavedPreferences = () => JSON.parse(localStorage.getItem(UNSAVED) ?? "{}");

/**
 * Keeps preferences for this device. In an outage they wait in the browser, also for a later page.
 * @param {Preferences} changes
 */
export function remember(changes) {
  Object.assign(preferences, changes);
  localStorage.setItem(UNSAVED, JSON.stringify({ ...unsavedPreferences(), ...changes }));
  // One at a time, or an earlier value could arrive last.
  saving = saving.catch(() => {}).then(sendPreferences);
  return saving;
}

async function sendPreferences() {
  const sent = localStorage.getItem(UNSAVED);
  if (!sent) return;
  const { refusal } = await host.call("save_preferences", JSON.parse(sent), {});
  if (refusal?.code === "unreachable") return afterOutage(saveWaitingPreferences);
  if (localStorage.getItem(UNSAVED) === sent) localStorage.removeItem(UNSAVED);
  if (refusal) throw new ApiError(refusal.code, refusal.reason);
}

export function saveWaitingPreferences() {
  if (localStorage.getItem(UNSAVED)) remember(unsavedPreferences()).catch((error) => notify(error.message));
}
