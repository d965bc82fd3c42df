// This device at one table: its seats, the latest view, and what it can ask of the server.

import { ApiError, call } from "../../lib/api.js";
import { _ } from "../../lib/i18n.js";
import { notify } from "../../lib/page.js";
import { Company } from "../../table/company.js";
import { Connection } from "./connection.js";

/** @import { View } from "../../lib/types.js" */

const RESENDS = 3;

/** Sends "view" whenever `view` has changed. */
export class Sitting extends EventTarget {
  view = /** @type {View} */ ({ ply: -1 });
  /** @type {{token: string, seat: number | null, scores_read: number}[]} */
  #mine = [];
  #uncoveredAt = -1;
  /** @type {number | null} */
  #lastUncovered = null;
  #connection;
  #path;

  /** @param {string} id */
  constructor(id) {
    super();
    this.#path = `/tables/${id}`;
    this.#connection = new Connection(id, {
      tokens: () => this.#mine.map(({ token }) => token),
      onView: (view) => this.#receive(view),
      onSeatLost: () => this.connect(),
    });
  }

  /** Also after this device has gained a seat. */
  async connect() {
    this.#mine = await call("GET", `${this.#path}/mine`);
    this.#connection.open();
  }

  get seats() {
    return this.#mine.flatMap(({ seat }) => seat ?? []);
  }

  /** Several people are passing this device around. */
  get isShared() {
    return this.seats.length > 1;
  }

  /** The seat whose hand may be on screen. On a shared device, any move covers it again. */
  get viewer() {
    return this.isShared && this.#uncoveredAt !== this.view.ply ? null : this.view.seat;
  }

  get scoresRead() {
    return this.#mine.length ? Math.max(...this.#mine.map((seat) => seat.scores_read)) : this.view.results.length;
  }

  company() {
    const { seats, zwicks, seat, present } = this.view;
    const company = new Company(seats, zwicks.length, this.isShared ? null : seat, present);
    if (this.isShared) company.near = this.#lastUncovered ?? this.seats[0];
    return company;
  }

  uncover() {
    this.#uncoveredAt = this.view.ply;
    this.#lastUncovered = this.view.seat;
    this.dispatchEvent(new Event("view"));
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @param {number | null} [seat] in whose name
   */
  post(route, body = {}, seat = this.view.seat) {
    const token = this.#mine.find((mine) => seat !== null && mine.seat === seat)?.token;
    return call("POST", `${this.#path}/${route}`, { body, token });
  }

  /** @returns {import("../../table/chooser.js").Offer} */
  offer() {
    const { ply, seat } = this.view;
    return {
      ask: (card, piles) => this.post("selection", { card, piles }, seat),
      commit: (move) => this.#move({ ply, move }, seat),
    };
  }

  /**
   * @param {{ply: number, move: string}} body
   * @param {number | null} seat
   */
  async #move(body, seat) {
    for (let attempt = 0; ; attempt++) {
      try {
        const view = await this.post("moves", body, seat);
        if (view.ply <= this.view.ply) return;
        // The socket is behind. A shared device waits for it, since this answer lacks the next player's hand.
        if (!this.isShared) this.#receive(view);
        return this.#connection.check();
      } catch (error) {
        const status = error instanceof ApiError ? error.status : -1;
        if (status === 409 || status === 401) this.#connection.check();
        // Sending again is safe: with its ply, a move is played only once.
        if (status !== 0 || attempt === RESENDS) throw error;
        await new Promise((resolve) => setTimeout(resolve, 700));
      }
    }
  }

  /** @param {View} view */
  #receive(view) {
    const seatsBefore = this.seats.length;
    for (const [number, seat] of (view.mine ?? []).entries()) if (this.#mine[number]) this.#mine[number].seat = seat;
    if (view.started && this.seats.length < seatsBefore) notify(_("Your seat has moved to another device."));
    // The socket can lag behind the answer to a move. If it contradicts itself, the server runs on a restored backup.
    if (view.ply < this.view.ply) return this.view.mine && location.reload();
    this.view = view;
    this.dispatchEvent(new Event("view"));
  }
}
