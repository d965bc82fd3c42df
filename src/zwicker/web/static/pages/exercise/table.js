// The table of a lesson or puzzle. In an ending, the opponent's cards lie open and the cards won are counted.

import { labelledPicture } from "../../cards/card.js";
import { el, find } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { data } from "../../lib/page.js";
import { Company } from "../../table/company.js";
import { Table } from "../../table/table.js";
import { writtenPlay } from "../../table/words.js";

/** @import { Card, Play } from "../../lib/types.js" */

/** @typedef {import("../../table/frames.js").Frame & {cards?: number[]}} CountedFrame */

export class ExerciseTable extends Table {
  /** @type {Play[]} */
  #history = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    /** @type {CountedFrame} */
    const { handSizes, points } = data.frame;
    const seats = handSizes.map((_size, seat) => ({ name: data.bot_names[seat], bot: null, person: false }));
    this.company = new Company(seats, points.length, 0);
    this.standing = { totals: points.map(() => 0), label: "" };
  }

  /** @param {CountedFrame} frame */
  draw(frame) {
    super.draw(frame);
    this.#history = frame.history;
    if (!data.open_hand || !frame.cards) return;
    /** @type {Card[]} */
    const dealt = data.open_hand;
    const held = dealt.filter((card) => !frame.history.some((play) => play.card === card));
    find('[data-seat="1"] .backs').replaceWith(el("span", { class: "open-hand" }, held.map(labelledPicture)));
    const [ours, theirs] = frame.cards;
    find(".facts span").textContent = _("Cards won: {ours} to {theirs}", { ours, theirs });
  }

  /**
   * The reader's moves in words.
   * @param {number} skipped how many to leave out at the start
   */
  ownMoves(skipped) {
    const plays = this.#history.filter((play) => play.seat === 0).slice(skipped);
    return plays.flatMap((play) => [...writtenPlay(play, this.company), " "]);
  }
}
