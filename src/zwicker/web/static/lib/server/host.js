// The host of a page that a Zwicker server has sent.

import { Connection } from "./connection.js";
import { post } from "./requests.js";

// If the socket brings no answer, these are sent again as a request. So each must be safe to send twice.
const OVER_THE_SOCKET = ["select_cards", "send_move"];

/** @returns {import("../host.js").Host} */
export function serverHost() {
  // Browsers offer this under HTTPS and on localhost only. Elsewhere their own error page has to do.
  navigator.serviceWorker?.register("offline-worker.js").catch(() => {});
  // Read once: the base is relative, so a browser may work it out anew after the address has been rewritten.
  const top = new URL(document.baseURI);
  const whole = (/** @type {string} */ address) => new URL(address, top);
  /** @type {Map<string, Connection>} by table */
  const connections = new Map();
  return {
    address: () => location.pathname.slice(top.pathname.length) + location.search + location.hash,
    go: (address, { replace } = {}) => (replace ? location.replace(whole(address)) : location.assign(whole(address))),
    rewrite: (address, state = null) => history.replaceState(state, "", whole(address)),
    state: () => history.state,
    reload: () => location.reload(),
    download: (address) => location.assign(whole(address)),
    async call(name, input, { table = "", token, signal }) {
      const outcome = OVER_THE_SOCKET.includes(name) && (await connections.get(table)?.call(name, input, token));
      return (
        outcome || post(`api/operations/${name}${table && `?table=${encodeURIComponent(table)}`}`, input, token, signal)
      );
    },
    watch(table, watcher) {
      const connection = new Connection(table, watcher);
      connections.set(table, connection);
      return connection;
    },
  };
}
