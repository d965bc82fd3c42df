// The parts of the start page that only the pocket edition has.

import { closeButton, showDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { host } from "../../lib/host.js";
import { _ } from "../../lib/i18n.js";
import { guarded, notify } from "../../lib/page.js";

/** @param {import("../../lib/host.js").Pocket} pocket */
export function setUpPocket(pocket) {
  find(".offline").addEventListener("click", () => document.documentElement.removeAttribute("data-offline-news"));
  find("#install").addEventListener("click", pocket.install);
  find("#not-now").addEventListener("click", pocket.postponeAdvice);
  find("#restart").addEventListener("click", pocket.restart);

  const picker = /** @type {HTMLInputElement} */ (find("#backup-file"));
  async function restore() {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Emptied afterwards, so that choosing the same file again counts as a change.
    const { refusal } = await pocket.restore(file).finally(() => {
      picker.value = "";
    });
    if (refusal) return notify(refusal.reason, 12);
    const text = el("p", {}, _("All that it held is now on this device."));
    showDialog(_("The backup is loaded"), text, closeButton(_("Close"))).addEventListener("close", () => host.reload());
  }
  find("#load-backup").addEventListener("click", () => picker.click());
  picker.addEventListener("change", guarded(restore));
}
