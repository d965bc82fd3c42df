// The table's menu.

import { remember } from "../../lib/api.js";
import { closingRow, showDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { data, guarded } from "../../lib/page.js";
import { writtenPlay } from "../../table/words.js";
import { showInvitation, showMovingLink } from "./invite.js";

/**
 * @param {import("../../table/table.js").Table} table
 * @param {import("./director.js").Director} director
 * @param {import("./sitting.js").Sitting} sitting
 */
export function setUpMenu(table, director, sitting) {
  const menu = /** @type {HTMLDialogElement} */ (find("#menu"));
  const pace = /** @type {HTMLSelectElement} */ (find("[name=pace]", menu));
  find("#open-menu").addEventListener("click", () => {
    find("#open-moving-link").hidden = !sitting.seats.length;
    menu.showModal();
  });
  for (const [button, show] of Object.entries({
    "#open-invitation": showInvitation,
    "#open-moving-link": showMovingLink,
  })) {
    find(button).addEventListener(
      "click",
      guarded(() => {
        menu.close();
        return show(sitting);
      }),
    );
  }
  pace.value = data.preferences.pace ?? pace.value;
  pace.addEventListener(
    "change",
    guarded(() => remember({ pace: pace.value })),
  );
  for (const box of menu.querySelectorAll("input")) {
    box.checked = Boolean(data.preferences[box.name]);
    box.addEventListener(
      "change",
      guarded(() => {
        const saved = remember({ [box.name]: box.checked });
        document.documentElement.toggleAttribute("data-four-colours", Boolean(data.preferences.four_colours));
        return saved;
      }),
    );
  }
  find("#open-moves").addEventListener("click", () => {
    menu.close();
    const moves = director.shown.map((play) => el("li", {}, writtenPlay(play, table.company))).reverse();
    showDialog(
      _("Moves so far"),
      moves.length
        ? el("ol", { class: "moves", reversed: true }, moves)
        : el("p", {}, _("No card has been played yet.")),
      closingRow(_("Back to the game")),
    );
  });
}
