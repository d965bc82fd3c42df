// Calls to the app's operations.

import { host } from "./host.js";
import { preferences } from "./page.js";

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

/**
 * Keeps preferences for this device.
 * @param {Preferences} changes
 */
export function remember(changes) {
  Object.assign(preferences, changes);
  return call("save_preferences", changes);
}
