// What the coach says. A tap puts the figures behind it in its place, and another brings it back.

import "./coach-words.css";
import { el, fill } from "../lib/dom";
import { _ } from "../lib/i18n";
import { withCardTokens } from "./named-cards";

/** The node sends a bubbling "retold" whenever its text has changed. */
export function coachWords({ reason, figures }: { reason: string; figures: string }) {
  const [text, button] = [el("span", { "aria-live": "polite" }), el("button", { type: "button" })];
  const node = el("span", { class: "advice coach-words" }, text, figures && " ", figures && button);
  let hasFigures = false;
  function show() {
    fill(text, withCardTokens(hasFigures ? figures : reason));
    button.textContent = hasFigures ? _("In short") : _("In figures");
  }
  show();
  // The whole sentence takes the tap, since the button alone would be too small for a finger.
  node.addEventListener("click", () => {
    if (!figures) return;
    hasFigures = !hasFigures;
    show();
    node.dispatchEvent(new Event("retold", { bubbles: true }));
  });
  return node;
}
