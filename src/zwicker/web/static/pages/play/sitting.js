// This device at one table: its seats, the latest view, and what it can ask of the server.

import { ApiError, call } from "../../lib/api.js";
import { Connection } from "./connection.js";

/** @import { View } from "../../lib/types.js" */

const RESENDS = 3;

/** Sends "view" whenever `view` has changed. */
export class Sitting extends EventTarget {
  view = /** @type {View} */ ({ ply: -1 });
  /** @type {{seat: number, token: string, scores_read: number}[]} */
  #mine = [];
  #connection;
  #path;

  /** @param {string} id */
  constructor(id) {
    super();
    this.#path = `/tables/${id}`;
    this.#connection = new Connection(
      id,
      () => this.#mine.map(({ token }) => token),
      (view) => this.#receive(view),
    );
  }

  async connect() {
    this.#mine = await call("GET", `${this.#path}/mine`);
    this.#connection.open();
  }

  get scoresRead() {
    return this.#mine[0]?.scores_read ?? this.view.results.length;
  }

  /**
   * Asks something in the name of the seat on screen.
   * @param {string} route
   * @param {object} [body]
   */
  post(route, body = {}) {
    const token = this.#mine.find(({ seat }) => seat === this.view.seat)?.token;
    return call("POST", `${this.#path}/${route}`, { body, token });
  }

  /** @returns {import("../../table/chooser.js").Offer} */
  offer() {
    const { ply } = this.view;
    return { ask: (card, piles) => this.post("selection", { card, piles }), commit: (move) => this.#move(ply, move) };
  }

  /**
   * @param {number} ply
   * @param {string} move
   */
  async #move(ply, move) {
    for (let attempt = 0; ; attempt++) {
      try {
        return this.#receive(await this.post("moves", { ply, move }));
      } catch (error) {
        const status = error instanceof ApiError ? error.status : -1;
        if (status === 409) this.#connection.open();
        // Sending again is safe: with its ply, a move is played only once.
        if (status !== 0 || attempt === RESENDS) throw error;
        await new Promise((resolve) => setTimeout(resolve, 700));
      }
    }
  }

  /** @param {View} view */
  #receive(view) {
    // An answer to a move can be overtaken by the socket.
    if (view.ply < this.view.ply) return;
    this.view = view;
    this.dispatchEvent(new Event("view"));
  }
}
