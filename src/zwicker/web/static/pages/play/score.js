// The score after a deal, line by line, and after the last one the result of the match.

import { labelledPicture } from "../../cards/card.js";
import { closeButton, closed, showDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { guarded } from "../../lib/page.js";

/** @import { FinishedDeal, View } from "../../lib/types.js" */
/** @import { Company } from "../../table/company.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * Resolves when the reader wants the next deal, so after the last one never.
 * @param {FinishedDeal} deal
 * @param {number} number from 1
 * @param {Table} table
 * @param {Sitting} sitting
 */
export async function showScore(deal, number, table, sitting) {
  const { view } = sitting;
  const { company } = table;
  const isLast = view.over && number === view.results.length;
  const title = isLast ? verdict(view.winner, company) : _("Score of deal {deal}", { deal: number });
  const hasSeveralDeals = view.standing.deals !== 1 || number > 1;
  const sheet = () =>
    showDialog(
      title,
      hasSeveralDeals && runningScore(view, number, company),
      hasSeveralDeals && el("h3", {}, _("Deal {deal} in detail", { deal: number })),
      el(
        "div",
        { class: "sheets" },
        company.sidesInOrder().map((side) => sideSheet(deal, side, company)),
      ),
      el(
        "div",
        { class: "row actions" },
        el("a", { class: "button", id: "review", href: `/review/${view.id}/${number}` }, _("Review")),
        isLast ? endButtons(sitting) : closeButton(_("Next deal"), { id: "next-deal" }),
      ),
    );
  table.speak(title);
  if (isLast) {
    table.say(title);
    table.chooser.showButtons(el("button", { class: "button primary", onclick: sheet }, _("Show the score")));
    sheet().classList.toggle("won", view.winner !== null && company.me !== null && company.isNearSide(view.winner));
    return new Promise(() => {});
  }
  await closed(sheet());
  // If this is lost, the worst that happens is that the score is shown again.
  if (view.seat !== null) sitting.post("scores-read", { deals: number }).catch(() => {});
}

/**
 * @param {number | null} winner
 * @param {Company} company
 */
function verdict(winner, company) {
  if (winner === null) return _("A draw");
  const pairs = company.sides < company.seats.length;
  if (company.me !== null && company.isNearSide(winner)) return pairs ? _("You and your partner win!") : _("You win!");
  const [name, partner] = [winner, ...(pairs ? [winner + 2] : [])].map((seat) => company.name(seat));
  return pairs ? _("{name} and {partner} win", { name, partner }) : _("{name} wins", { name });
}

/**
 * @param {FinishedDeal} deal
 * @param {number} side
 * @param {Company} company
 */
function sideSheet(deal, side, company) {
  const score = deal.sides[side];
  /** @type {(label: import("../../lib/dom.js").Child, points: number) => HTMLElement} */
  const line = (label, points) =>
    el("tr", { class: !points && "nothing" }, el("th", { scope: "row" }, label), el("td", {}, points));
  const cards = score.scoring_cards.length
    ? el("span", { class: "won-cards" }, score.scoring_cards.map(labelledPicture))
    : _("No scoring cards");
  const count = ngettext("{n} card", "{n} cards", score.cards);
  return el(
    "table",
    { class: "sheet" },
    el("thead", {}, line(company.sideName(side), score.total)),
    el(
      "tbody",
      {},
      line(cards, score.card_points),
      deal.rules.most_cards > 0 &&
        line(score.most_cards_points ? _("{count}: the most", { count }) : count, score.most_cards_points),
      line(ngettext("{n} Zwick", "{n} Zwicks", score.zwicks), score.zwick_points),
      deal.rules.per_capture > 0 && line(ngettext("{n} capture", "{n} captures", score.captures), score.capture_points),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} deals
 * @param {Company} company
 */
function runningScore({ results }, deals, company) {
  const sides = company.sidesInOrder();
  const played = results.slice(0, deals);
  /** @type {(label: string, points: (side: number) => number) => HTMLElement} */
  const row = (label, points) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      sides.map((side) => el("td", {}, points(side))),
    );
  return el(
    "table",
    { class: "sheet running" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        [_("Match"), ...sides.map((side) => company.sideName(side))].map((name) => el("th", { scope: "col" }, name)),
      ),
    ),
    el(
      "tbody",
      {},
      played.map(({ scores }, deal) => row(_("Deal {deal}", { deal: deal + 1 }), (side) => scores[side])),
    ),
    el(
      "tfoot",
      {},
      row(_("Total"), (side) => played.reduce((sum, { scores }) => sum + scores[side], 0)),
    ),
  );
}

/** @param {Sitting} sitting */
function endButtons(sitting) {
  const rematch = el("button", {
    class: "button primary",
    id: "rematch",
    onclick: guarded(async () => location.assign(`/t/${sitting.view.rematch ?? (await sitting.post("rematch")).id}`)),
  });
  // Somebody else may ask for it while this sheet is open.
  const label = () => {
    const { seat, rematch: waiting } = sitting.view;
    rematch.hidden = seat === null && !waiting;
    rematch.textContent = seat === null ? _("Watch the rematch") : waiting ? _("Join the rematch") : _("Rematch");
  };
  label();
  sitting.addEventListener("view", label);
  return [el("a", { class: "button", href: "/" }, _("Start page")), rematch];
}
