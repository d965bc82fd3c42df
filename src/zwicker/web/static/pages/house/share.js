import { closingRow, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { howToLetOthersIn, linkControls } from "../../lib/link.js";
import { data } from "../../lib/page.js";

/** @param {import("./kept.js").Kept} rules */
export function showLink({ value }) {
  showDialog(
    _("Share by link"),
    el("p", {}, _("The link holds all the rules as they are now. After a change, send a new one.")),
    linkControls(`${data.address}rules?rules=${value}`),
    !data.reachable && howToLetOthersIn(),
    closingRow(_("Close")),
  );
}
