// Requests to the server.

import { _ } from "../i18n.js";
import { noteReach } from "./reach.js";

const PATIENCE_MS = 12000;
const STILL_WAITING = 202;

/**
 * @param {string} address
 * @param {unknown} body a file is sent as it is
 * @param {string} [token]
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("../host.js").Outcome>}
 */
export async function post(address, body, token, signal) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  // AbortSignal.timeout() needs Safari 16, and AbortSignal.any() 17.4.
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(address, { method: "POST", headers, body: content, signal: request.signal });
    const answer = response.status === 204 ? null : await response.json();
    noteReach(true);
    // The coach keeps this call's place in its queue.
    if (response.status === STILL_WAITING) return post(address, body, token, signal);
    return response.ok ? { answer } : { refusal: answer };
  } catch {
    if (!signal?.aborted) noteReach(false);
    const reason = request.signal.aborted
      ? _("No answer has come yet. The connection may be slow, or the server busy.")
      : _("The server is out of reach. Please check the connection.");
    return { refusal: { code: "unreachable", reason } };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
