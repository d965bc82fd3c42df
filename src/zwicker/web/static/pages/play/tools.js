// The buttons beside the reader's seat: take-back and remarks, or for a spectator the way to a seat.

import { el } from "../../lib/dom.js";
import { _, listed } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { guarded, notify } from "../../lib/page.js";
import { chooseOwnSeat } from "./questions.js";
import { chooseRemark } from "./talk.js";

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {import("../../table/table.js").Table} table
 */
export function setUpTools(sitting, table) {
  // On a shared device, the slip was made by whoever moved last.
  const lastMover = () => sitting.view.history.filter(({ seat }) => sitting.seats.includes(seat)).at(-1)?.seat ?? -1;
  const back = iconButton(
    "back",
    _("Take back"),
    guarded(() => sitting.post("take-back", {}, lastMover())),
  );
  const talk = iconButton("talk", _("Say something"), () => chooseRemark(sitting));
  const claim = el("button", { class: "button", onclick: () => chooseOwnSeat(sitting) }, _("I play here"));
  table.addTools([back], [talk, claim]);

  let waitingFor = "";
  sitting.addEventListener("view", () => {
    const { view, seats: mine } = sitting;
    const otherPeople = view.seats.some(({ person }, seat) => person && !mine.includes(seat));
    back.hidden = !mine.length;
    back.disabled = !view.may_take_back.includes(lastMover());
    talk.hidden = !mine.length || !otherPeople;
    claim.hidden = mine.length > 0 || !otherPeople;
    const asked = view.petition?.kind === "take_back" && mine.includes(view.petition.seat) ? view.petition.waiting : [];
    const names = listed(asked.map((seat) => sitting.company().ownName(seat)));
    if (names && names !== waitingFor) notify(_("Waiting for {names} to agree …", { names }), 60);
    waitingFor = names;
  });
}
