// Keeps a page up to date with something that other devices or tabs may change.

import { ApiError } from "./api.js";

const EVERY_MS = 3000;

/** @template T */
export class Following {
  #read;
  #draw;
  #onTrouble;
  #isAsking = false;
  #shown = 0;

  /**
   * @param {T} first
   * @param {(known: T) => Promise<T | null>} read gives null if nothing has changed
   * @param {(latest: T) => void} draw is called when something has changed
   * @param {(text: string) => void} onTrouble says why nothing new comes; an empty text ends the trouble
   */
  constructor(first, read, draw, onTrouble) {
    this.latest = first;
    this.#read = read;
    this.#draw = draw;
    this.#onTrouble = onTrouble;
    setInterval(() => this.refresh(), EVERY_MS);
    document.addEventListener("visibilitychange", () => this.refresh());
    for (const type of ["online", "pageshow"]) addEventListener(type, () => this.refresh());
  }

  /** @param {T} latest the answer to a change that this page has made */
  show(latest) {
    this.#shown++;
    this.latest = latest;
    this.#draw(latest);
  }

  async refresh() {
    if (document.hidden || this.#isAsking) return;
    this.#isAsking = true;
    const before = this.#shown;
    try {
      const latest = await this.#read(this.latest);
      this.#onTrouble("");
      // A change of this page's own may have overtaken the question.
      if (latest && before === this.#shown && JSON.stringify(latest) !== JSON.stringify(this.latest)) this.show(latest);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onTrouble(error.message);
    } finally {
      this.#isAsking = false;
    }
  }
}

/**
 * Shows the trouble in the page's line for it. A screen reader hears each text only once.
 * @param {string} text
 */
export function showTrouble(text) {
  const line = document.getElementById("trouble");
  if (line && line.textContent !== text) line.textContent = text;
}
