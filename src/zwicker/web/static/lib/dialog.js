import { el } from "./dom.js";

/**
 * Shows a sheet of paper over the page, until it is closed.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function showDialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "paper", "aria-label": title, onclose: () => dialog.remove() },
    // Focus starts on the title, so that a long sheet opens at its top.
    el("div", { class: "stack" }, el("h2", { tabindex: -1, autofocus: true }, title), ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that closes the dialog that it stands in.
 * @param {string} label
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function closeButton(label, attributes = {}) {
  const button = el("button", { class: "button primary", ...attributes }, label);
  button.addEventListener("click", () => button.closest("dialog")?.close());
  return button;
}

/**
 * A closing button that stays in reach under a long sheet.
 * @param {string} label
 */
export function closingRow(label) {
  return el("div", { class: "row actions" }, closeButton(label));
}

/** @param {HTMLDialogElement} dialog */
export function closed(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
