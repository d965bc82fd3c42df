// The editor's fields. Nothing here rewrites what has been typed.

import { el, find, set } from "../../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (find("#editor"));

export function typed() {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
}

/** @param {Record<string, string>} problems the reasons, by field */
export function showProblems(problems) {
  for (const old of form.querySelectorAll(".problem")) old.remove();
  for (const input of form.querySelectorAll("input")) {
    const reason = problems[input.name];
    const id = `problem-${input.name}`;
    set(input, { "aria-invalid": reason && "true", "aria-describedby": reason && id });
    if (reason) input.closest(".field")?.append(el("p", { class: "problem", id }, reason));
  }
}

export function revealProblem() {
  const input = form.querySelector("[aria-invalid]");
  if (!(input instanceof HTMLElement)) return;
  input.closest("details")?.setAttribute("open", "");
  input.focus();
}

/**
 * There is a row for each possible joker. An unused one is empty and hidden.
 * @param {() => unknown} changed
 */
export function wireJokers(changed) {
  const rows = [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".joker"))];
  const add = find("#add-joker");
  const offerMore = () => set(add, { hidden: rows.every((row) => !row.hidden) });
  add.addEventListener("click", () => {
    const row = rows.find((each) => each.hidden);
    if (!row) return;
    row.hidden = false;
    add.before(row);
    find("input", row).focus();
    offerMore();
  });
  for (const row of rows) {
    find("button", row).addEventListener("click", () => {
      for (const input of row.querySelectorAll("input")) input.value = "";
      row.hidden = true;
      offerMore().focus();
      changed();
    });
  }
  offerMore();
}
