// The live connection to a table. It comes back by itself.

import { _ } from "../../lib/i18n.js";
import { notify } from "../../lib/page.js";

/** @import { View } from "../../lib/types.js" */

const QUIET_MS = 15000;
const ANSWER_MS = 6000;

/**
 * @typedef {object} Listener
 * @property {() => string[]} tokens
 * @property {(view: View) => void} onView
 * @property {() => Promise<void>} onSeatLost
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #id;
  #listener;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    // A phone that has slept may hold a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("pagehide", () => this.#close());
  }

  open() {
    this.#close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#id}/live`);
    this.#socket = socket;
    let view = /** @type {View} */ ({});
    socket.onopen = () => socket.send(JSON.stringify({ tokens: this.#listener.tokens(), changes: true }));
    socket.onmessage = ({ data }) => {
      if (this.#failures) notify("");
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.check());
      view = changed(view, JSON.parse(data));
      this.#listener.onView(view);
    };
    socket.onclose = ({ code, reason }) => {
      this.#close();
      if (code === 4404) notify(reason, 0);
      else if (code === 4401) this.#listener.onSeatLost().catch(() => this.#retry());
      else this.#retry(code >= 4000 ? reason : "");
    };
    this.#after(2 * ANSWER_MS, () => this.#retry());
  }

  /** Asks for the view, and starts afresh if it does not come. */
  check() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send("{}");
      this.#after(ANSWER_MS, () => this.#retry());
    } else if (this.#failures && !this.#socket) {
      this.open();
    }
  }

  #retry(reason = "") {
    this.#close();
    if (++this.#failures > 1 || reason) notify(reason || _("The server is out of reach. Trying again …"), 0);
    // Spread out, so that a restarted server is not met by everybody at once.
    this.#after(Math.min(250 * 2 ** this.#failures, 4000) * (0.5 + Math.random() / 2), () => this.open());
  }

  /**
   * There is one timer, for whatever is due next.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#socket = null;
  }
}

/**
 * @param {Record<string, any>} view
 * @param {Record<string, any>} changes a key with + holds what a list has gained
 */
function changed(view, changes) {
  const entries = Object.entries(changes).map(([key, value]) =>
    key.startsWith("+") ? [key.slice(1), [...view[key.slice(1)], ...value]] : [key, value],
  );
  return /** @type {View} */ ({ ...view, ...Object.fromEntries(entries) });
}
