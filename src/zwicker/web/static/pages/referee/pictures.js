// Cards and builds as pictures that flow like text.

import { cardPicture, cardToken, spokenCard } from "../../cards/card.js";
import { asImage, el } from "../../lib/dom.js";
import { _, listed } from "../../lib/i18n.js";
import { data } from "../../lib/page.js";
import { MOVER, PARTNER } from "./position.js";

/** @import { Pile } from "../../lib/types.js" */

/** @param {number | null} owner */
export function ownerName(owner) {
  if (owner === null) return _("Nobody");
  if (owner === MOVER) return _("You");
  return owner === PARTNER && data.partners ? _("Partner") : _("Opponent");
}

/** @param {Pile} pile */
export function spokenPile(pile) {
  if (typeof pile === "string") return spokenCard(pile);
  const build = _("build of {value} ({cards})", { value: pile.value, cards: listed(pile.cards.map(spokenCard)) });
  return data.owned_builds ? `${build}, ${ownerName(pile.owner)}` : build;
}

/** @param {Pile} pile */
export function pilePicture(pile) {
  return asImage(drawing(pile), spokenPile(pile));
}

/**
 * @param {Pile} pile
 * @returns {HTMLElement}
 */
function drawing(pile) {
  if (typeof pile === "string") {
    // A joker may be left from another rule set. It stays, so that it is still there after switching back.
    return pile in data.pack ? cardPicture(pile) : el("span", { class: "card foreign" }, cardToken(pile));
  }
  const owner = data.owned_builds && pile.owner !== null && el("span", { class: "whose" }, ownerName(pile.owner));
  return el(
    "span",
    { class: "built" },
    el("span", { class: "fan" }, pile.cards.map(drawing)),
    el("span", { class: "tag" }, el("b", { class: "value" }, pile.value), owner),
  );
}
