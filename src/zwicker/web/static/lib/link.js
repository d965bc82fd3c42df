import { el } from "./dom.js";
import { _ } from "./i18n.js";
import { guarded, notify } from "./page.js";

/**
 * A link to pass on, with buttons that copy and send it.
 * @param {string} url
 */
export function linkControls(url) {
  const field = el("input", { readonly: true, value: url, "aria-label": _("Link"), class: "link" });
  const copy = async () => {
    field.select();
    // Browsers keep the clipboard interface for HTTPS, and a home network has none.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    notify(_("The link is copied."));
  };
  const share = () => navigator.share({ title: "Zwicker", url }).catch(() => {});
  const buttons = el(
    "div",
    { class: "row" },
    el("button", { class: "button", onclick: guarded(copy) }, _("Copy the link")),
    "share" in navigator && el("button", { class: "button", onclick: share }, _("Send the link")),
  );
  return [field, buttons];
}

export function howToLetOthersIn() {
  return [
    el("p", {}, _("This Zwicker runs for this computer only. You can pass it around the table.")),
    el("p", {}, _("To let in phones on your network, stop it with Ctrl-C and start it like this. Your tables stay.")),
    el("code", { class: "code" }, "zwicker serve"),
    el("p", { class: "hint" }, _("For friends further away, see “Hosting” in the manual.")),
  ];
}
