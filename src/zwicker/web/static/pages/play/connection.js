// The live connection to a table. It comes back by itself.

import { _ } from "../../lib/i18n.js";
import { notify } from "../../lib/page.js";

/** @import { View } from "../../lib/types.js" */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #id;
  #tokens;
  #onView;

  /**
   * @param {string} id
   * @param {() => string[]} tokens
   * @param {(view: View) => void} onView
   */
  constructor(id, tokens, onView) {
    this.#id = id;
    this.#tokens = tokens;
    this.#onView = onView;
    // A phone that has slept may hold a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
  }

  open() {
    clearTimeout(this.#timer);
    const old = this.#socket;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#id}/live`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ tokens: this.#tokens() }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return socket.close();
      old?.close();
      if (this.#failures) notify("");
      this.#failures = 0;
      this.#onView(JSON.parse(data));
    };
    socket.onclose = () => socket === this.#socket && this.#retry();
  }

  #retry() {
    if (++this.#failures > 1) notify(_("The server is out of reach. Trying again …"), 0);
    this.#timer = setTimeout(() => this.open(), Math.min(250 * 2 ** this.#failures, 4000) * (0.5 + Math.random() / 2));
  }
}
