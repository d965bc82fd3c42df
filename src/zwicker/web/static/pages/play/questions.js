// Questions to the table (a take-back, a seat), and the ways into a seat that is already somebody's.

import { closeButton, closed, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { guarded, notify } from "../../lib/page.js";

/** @import { Sitting } from "./sitting.js" */

/**
 * Puts each question to this device's players, for as long as it is open.
 * @param {Sitting} sitting
 */
export function answerQuestions(sitting) {
  /** @type {{id: number, dialog: HTMLDialogElement} | null} */
  let shown = null;
  sitting.addEventListener("view", () => {
    const { petition } = sitting.view;
    const seat = sitting.seats.find((mine) => petition?.waiting.includes(mine));
    if (shown && (seat === undefined || shown.id !== petition?.id)) {
      shown.dialog.close();
      shown = null;
    }
    if (!petition || seat === undefined || shown?.dialog.open) return;
    const name = sitting.company().ownName(petition.seat);
    const answer = (/** @type {boolean} */ agree) =>
      guarded(() => sitting.post("answer", { petition: petition.id, agree }, seat));
    const [title, text] =
      petition.kind === "take_back"
        ? [_("{name} asks to take a move back", { name }), _("The moves that followed it are taken back too.")]
        : [_("Is that {name}?", { name }), _("Somebody on another device asks for this seat and its cards.")];
    const yes = el("button", { class: "button primary", onclick: answer(true) }, _("Allow"));
    const no = el("button", { class: "button", onclick: answer(false) }, _("Refuse"));
    shown = { id: petition.id, dialog: showDialog(title, el("p", {}, text), el("div", { class: "row" }, no, yes)) };
    shown.dialog.addEventListener("cancel", answer(false));
  });
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
export async function askForSeat(sitting, seat) {
  await sitting.post("claim", { seat }, null);
  notify(_("The others are being asked …"), 0);
}

/** @param {Sitting} sitting */
export function chooseOwnSeat(sitting) {
  const company = sitting.company();
  const people = sitting.view.seats.flatMap(({ person }, seat) =>
    person ? closeButton(company.ownName(seat), { onclick: guarded(() => askForSeat(sitting, seat)) }) : [],
  );
  const text = el("p", {}, _("The others will be asked to let you in."));
  showDialog(_("Which seat is yours?"), text, people, closeButton(_("Just watch"), { class: "button" }));
}

/**
 * If the address is a link that moves a seat here, uses it once the reader has said so.
 * @param {Sitting} sitting
 */
export async function moveIn(sitting) {
  const secret = new URLSearchParams(location.hash.slice(1)).get("move");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  // It takes a tap, or a messenger's preview of the link could use it up.
  let wanted = false;
  const yes = closeButton(_("Play on here"), {
    onclick: () => {
      wanted = true;
    },
  });
  await closed(showDialog(_("Move the seat to this device?"), yes, closeButton(_("Just watch"), { class: "button" })));
  if (wanted) await sitting.post("move-in", { secret }, null).catch((error) => notify(error.message, 12));
}
