// Calls to the server.

import { _ } from "./i18n.js";
import { data } from "./page.js";

const PATIENCE_MS = 12000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server was not reached
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path below /api
 * @param {{body?: object, token?: string}} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body), signal });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError(0, _("The server is out of reach. Please check the connection."));
  }
  if (!response.ok) throw new ApiError(response.status, answer.reason);
  return answer;
}

/**
 * Keeps preferences for this device.
 * @param {Record<string, unknown>} changes
 */
export function remember(changes) {
  Object.assign(data.preferences, changes);
  return call("PATCH", "/device/preferences", { body: changes });
}
