// The aids beside the hand: a hint, and a count of what is still out.

import { labelledPicture } from "../../cards/card.js";
import { askCoach } from "../../lib/coach.js";
import { closingRow, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { data, guarded, notify } from "../../lib/page.js";

/** @import { Table } from "../../table/table.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {Table} table
 */
export function setUpAids(sitting, table) {
  async function showHint() {
    const { ply } = sitting.view;
    if (!table.chooser.isOpen) return notify(_("A hint comes when it is your turn."));
    const isWanted = () => sitting.view.ply === ply && table.chooser.isOpen;
    const hint = await askCoach(() => sitting.post("hint"), notify, isWanted);
    if (hint) await table.chooser.suggest(hint);
  }
  const hint = iconButton("hint", _("Hint"), guarded(showHint));
  const count = iconButton("count", _("Still out"), () => showCount(sitting.view.unseen));
  table.addTools([count], [hint]);
  sitting.addEventListener("view", () => {
    // What is unseen gives away the hand, so on a shared device it too stays covered.
    hint.hidden = count.hidden = !sitting.view.aids || sitting.viewer === null || sitting.view.over;
  });
  // The deal that ends the lessons.
  if (new URLSearchParams(location.search).has("guided")) {
    table.chooser.node.addEventListener("offer", () => showHint().catch((error) => notify(error.message)));
  }
}

/** @param {string[]} unseen */
function showCount(unseen) {
  const scoring = unseen
    .filter((card) => data.pack[card].points)
    .sort((a, b) => data.pack[b].points - data.pack[a].points);
  const values = [...new Set(Object.values(data.pack).flatMap((card) => card.values))].sort((a, b) => a - b);
  const counts = values.map((value) => {
    const cards = unseen.filter((card) => data.pack[card].values.includes(value)).length;
    return el("li", { class: !cards && "nothing" }, el("b", {}, value), el("span", {}, `${cards}×`));
  });
  showDialog(
    _("Still out"),
    el("p", { class: "hint" }, _("In the other hands, or not dealt yet.")),
    el("h3", {}, _("Scoring cards")),
    scoring.length
      ? el("div", { class: "won-cards" }, scoring.map(labelledPicture))
      : el("p", {}, _("No scoring cards")),
    el("h3", {}, _("Cards that can count as")),
    el("ul", { class: "counts" }, counts),
    closingRow(_("Back to the game")),
  );
}
