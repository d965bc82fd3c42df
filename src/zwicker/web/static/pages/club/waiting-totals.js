// Typed totals wait on this device until the server has them. They outlast the tab, and go when there is signal again.

import { ApiError, call, isPassing } from "../../lib/api.js";
import { apply, followed, patched, which } from "./desk.js";

/**
 * A stored format.
 * @typedef {object} WaitingTotals
 * @property {import("../../lib/types.js").TypedTotals} wish
 * @property {string} where its table and players, in words
 * @property {string} [problem] why the server has refused it in the end
 */

const KEY = `waiting totals ${which.evening}`;
const RETRY_MS = 3000;

/** @returns {WaitingTotals[]} read anew each time, since another tab may have changed them */
export const waitingTotals = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

/**
 * @param {string} table its key
 * @param {WaitingTotals[]} instead
 */
export function withdraw(table, ...instead) {
  const all = [...waitingTotals().filter(({ wish }) => wish.table !== table), ...instead];
  if (all.length) localStorage.setItem(KEY, JSON.stringify(all));
  else localStorage.removeItem(KEY);
}

/** @param {WaitingTotals} totals */
export const letWait = (totals) => withdraw(totals.wish.table, totals);

let isSending = false;

export async function sendWaitingTotals() {
  const next = () => waitingTotals().find(({ problem }) => !problem);
  if (isSending) return;
  isSending = true;
  try {
    // Each is looked up when its turn has come, since the organiser may have typed others meanwhile.
    while (next()) await apply(() => send(next()));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  } finally {
    isSending = false;
  }
}

/** @param {WaitingTotals} [waiting] */
async function send(waiting) {
  if (!waiting) return followed.latest;
  try {
    const changed = await call("type_totals", waiting.wish);
    withdraw(waiting.wish.table);
    return patched(changed);
  } catch (error) {
    if (!(error instanceof ApiError) || isPassing(error)) throw error;
    letWait({ ...waiting, problem: error.message });
    return followed.latest;
  }
}

setInterval(sendWaitingTotals, RETRY_MS);
addEventListener("online", sendWaitingTotals);
