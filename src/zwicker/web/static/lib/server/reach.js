// Whether the server is in reach. While it is not, this keeps asking, so that an idle page learns when it is back.

const ASK_AGAIN_MS = 2000;

let isOut = false;
let timer = 0;
/** @type {Set<() => unknown>} */
const waiting = new Set();

/** @param {boolean} hasAnswered */
export function noteReach(hasAnswered) {
  isOut = !hasAnswered;
  clearTimeout(timer);
  if (isOut) {
    timer = setTimeout(ask, ASK_AGAIN_MS);
    return;
  }
  const actions = [...waiting];
  waiting.clear();
  for (const action of actions) action();
}

/**
 * During an outage, has something done once when it ends. At any other time this does nothing.
 * @param {() => unknown} action
 */
export function afterOutage(action) {
  if (isOut) waiting.add(action);
}

async function ask() {
  const response = await fetch("healthz", { cache: "no-store" }).catch(() => null);
  if (isOut) noteReach(Boolean(response && response.status < 500));
}
