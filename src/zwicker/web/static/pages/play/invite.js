// Links to hand over: the invitation to a table, and the one that moves a seat to another device.

import { closeButton, closed, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { guarded, notify } from "../../lib/page.js";
import { qrCode } from "../../lib/qr.js";

/** @import { Sitting } from "./sitting.js" */
/** @typedef {{url: string, qr: string[], reachable: boolean, minutes: number, code?: string}} Link */

/** @param {Sitting} sitting */
export async function invitation(sitting) {
  /** @type {Link} */
  const link = await sitting.post("invitation");
  if (!link.reachable) return howToLetOthersIn();
  const code = el("b", { class: "code", id: "code" }, link.code?.replace(/\d{4}/, "$& "));
  const where = _("Or read out this code. It is typed in at {host} and lasts {minutes} minutes.", {
    host: new URL(link.url).host,
    minutes: link.minutes,
  });
  return [...linkParts(link), el("p", { class: "hint" }, where), code];
}

/** @param {Sitting} sitting */
export async function showInvitation(sitting) {
  const who = el("p", {}, _("Whoever opens this link can watch, or ask for their seat back."));
  showDialog(_("Invite"), who, await invitation(sitting), closeButton(_("Back to the game")));
}

/** @param {Sitting} sitting */
export async function showMovingLink(sitting) {
  const seat = sitting.view.seat ?? 0;
  /** @type {Link} */
  const link = await sitting.post("moving-link");
  const text = _("Open this on the other device to play on there as {name}. It works once, within {minutes} minutes.", {
    name: sitting.company().ownName(seat),
    minutes: link.minutes,
  });
  const parts = link.reachable ? [el("p", {}, text), ...linkParts(link)] : howToLetOthersIn();
  const dialog = showDialog(_("Move to another device"), parts, closeButton(_("Back to the game")));
  const closeIfMoved = () => sitting.seats.includes(seat) || dialog.close();
  sitting.addEventListener("view", closeIfMoved);
  closed(dialog).then(() => sitting.removeEventListener("view", closeIfMoved));
}

/** @param {Link} link */
function linkParts({ url, qr }) {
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
  return [qrCode(qr), field, buttons];
}

function howToLetOthersIn() {
  return [
    el("p", {}, _("This Zwicker runs for this computer only. You can pass it around the table.")),
    el("p", {}, _("To let in phones on your network, stop it with Ctrl-C and start it like this. Your tables stay.")),
    el("code", { class: "code" }, "zwicker serve"),
    el("p", { class: "hint" }, _("For friends further away, see “Hosting” in the manual.")),
  ];
}
