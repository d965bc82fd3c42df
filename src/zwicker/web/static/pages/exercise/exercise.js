// Plays a lesson or a puzzle on the table. The server judges each move and sends the frames that follow from it.

import { cardToken } from "../../cards/card.js";
import { call } from "../../lib/api.js";
import { el, fill, find, firstTapOnly, set } from "../../lib/dom.js";
import { spliced } from "../../lib/i18n.js";
import { data, usesKeyboard } from "../../lib/page.js";
import { pause } from "../../table/motion.js";
import { ExerciseTable } from "./table.js";

/** @import { Answer, Card } from "../../lib/types.js" */
/** @import { CountedFrame } from "./table.js" */

/**
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {boolean} done
 * @property {string} text the objection, the next task or the praise
 * @property {CountedFrame[]} frames after the move and after each reply
 * @property {{side: number, frame: CountedFrame} | null} ending if the deal is over
 */

/**
 * @typedef {object} Script what a page adds
 * @property {() => HTMLElement[]} onward the buttons at the end
 * @property {(answer: Answer, piles: Card[]) => string | null} [prompt] words for a selection that is not refused
 * @property {() => void} [missed]
 */

export class Exercise {
  table = new ExerciseTable(find("#table"));
  /** @type {string[]} */
  #earlier = [];
  #task = data.task;
  #script;

  /** @param {Script} script */
  constructor(script) {
    this.#script = script;
    this.table.draw(data.frame);
    this.#write(this.#task, "task");
    this.#offer();
  }

  async showSolution() {
    const solution = await this.#call("solution", {});
    this.#write(this.#task, "task");
    await this.#show(solution, 900);
    // The cards have gone by now, so the moves stay in words.
    fill(set(find("#note"), { "data-mood": "task" }), this.table.ownMoves(this.#earlier.length));
    this.#finish();
  }

  #offer() {
    this.table.offer({
      ask: async (card, piles) => {
        const answer = await this.#call("selection", { card, piles });
        return { ...answer, reason: answer.reason ?? this.#script.prompt?.(answer, piles) };
      },
      commit: (move) => this.#attempt(move),
    });
  }

  /** @param {string} move */
  async #attempt(move) {
    /** @type {Verdict} */
    const verdict = await this.#call("moves", { move });
    if (verdict.right) {
      this.#earlier.push(move);
      this.#write(this.#task, "task");
      await this.#show(verdict, 450);
      if (!verdict.done) this.#task = verdict.text;
    } else {
      this.#script.missed?.();
    }
    this.#write(verdict.text, verdict.done ? "praise" : verdict.right ? "task" : "miss");
    if (verdict.done) this.#finish();
    else this.#offer();
  }

  /**
   * @param {Verdict} verdict
   * @param {number} gap between moves, in milliseconds
   */
  async #show({ frames, ending }, gap) {
    const { table } = this;
    find("#table").classList.add("showing");
    for (const [number, frame] of frames.entries()) {
      if (number) await pause(gap);
      await table.showPlay(frame.history[frame.history.length - 1], frame);
    }
    const rest = frames[frames.length - 1].table;
    if (ending && rest.length) await table.showLeftovers(rest, ending.side, ending.frame);
    if (ending) table.draw(ending.frame);
    find("#table").classList.remove("showing");
  }

  #finish() {
    const buttons = this.#script.onward();
    find("#table").classList.add("finished");
    this.table.say();
    this.table.chooser.showButtons(...buttons);
    if (usesKeyboard()) buttons.at(-1)?.focus();
  }

  /**
   * @param {string} text which names cards as {7H}
   * @param {"task" | "miss" | "praise"} mood
   */
  #write(text, mood) {
    const note = find("#note");
    if (note.dataset.text === text) return;
    const named = Object.keys(data.pack).filter((card) => text.includes(`{${card}}`));
    const tokens = Object.fromEntries(named.map((card) => [card, cardToken(card)]));
    const sumsUnbroken = text.replace(/ ([+−]) /g, "\u00a0$1\u00a0");
    fill(set(note, { "data-mood": mood, "data-text": text }), spliced(sumsUnbroken, tokens));
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  #call(action, body) {
    return call("POST", `${data.path}/${action}${location.search}`, { body: { earlier: this.#earlier, ...body } });
  }
}

/**
 * A button for the end, where the one that committed the move has just been.
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {boolean} [primary]
 */
export function onwardButton(label, onclick, primary = true) {
  return el("button", { class: primary ? "button primary" : "button", onclick: firstTapOnly(onclick) }, label);
}
