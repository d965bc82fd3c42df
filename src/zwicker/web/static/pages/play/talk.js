// Remarks, and word of what the table has decided.

import { closeButton, closingRow, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { guarded, notify } from "../../lib/page.js";

/** @import { Table } from "../../table/table.js" */
/** @import { Sitting } from "./sitting.js" */

/** @type {Record<string, string>} */
const REMARKS = {
  moin: _("Moin!"),
  well_played: _("Well played"),
  oops: _("Oh dear!"),
  moment: _("One moment, please"),
  thanks: _("Thank you"),
  again: _("Another match?"),
};

/** @param {Sitting} sitting */
export function chooseRemark(sitting) {
  const remarks = Object.entries(REMARKS).map(([remark, text]) =>
    closeButton(text, { class: "button", onclick: guarded(() => sitting.post("remarks", { remark })) }),
  );
  showDialog(_("Say something"), el("div", { class: "row" }, remarks), closingRow(_("Back to the game")));
}

/**
 * @param {Sitting} sitting
 * @param {Table} table
 */
export function followNews(sitting, table) {
  /** @type {number | null} */
  let latest = null;
  sitting.addEventListener("view", () => {
    const { news } = sitting.view;
    // What was said before this page opened is not news.
    const fresh = news.filter(({ id }) => latest !== null && id > latest);
    latest = Math.max(latest ?? 0, ...news.map(({ id }) => id));
    for (const { what, seat } of fresh) {
      const name = sitting.company().ownName(seat);
      if (!(what in REMARKS)) notify(decision(what, name));
      else if (document.querySelector("dialog[open]")) notify(`${name}: ${REMARKS[what]}`);
      else table.showRemark(seat, REMARKS[what]);
      if (what === "let_in" && !sitting.seats.length) sitting.connect().catch((error) => notify(error.message));
    }
  });
}

/**
 * @param {string} what
 * @param {string} name
 */
function decision(what, name) {
  if (what === "taken_back") return _("The move has been taken back.");
  if (what === "rematch") return _("{name} is waiting at the rematch.", { name });
  if (what === "let_in") return _("{name} is back, on another device.", { name });
  return what === "declined" ? _("The table said no.") : _("The question has lapsed.");
}
