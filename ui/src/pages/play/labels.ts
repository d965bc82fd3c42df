// Says which match and which deal is on the table.

import { _, dateFormat } from "../../lib/i18n";
import type { PlayPage, TableView } from "../../lib/types";
import { localDate } from "../../parts/local-date";

const dates = dateFormat({
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});

/** The day is such as 2026-12-25. */
export const dayInWords = (day: string) => dates.format(new Date(day));

export const written = (scores: number[]) => scores.join("\u00a0:\u00a0");

/** Deals count from 1. */
export function dealLabel(deal: number, { deals, target }: TableView["standing"], data: PlayPage) {
  if (deals === null) return _("Deal {deal}, to {target}", { deal, target: target ?? 0 });
  if (deal > deals) return _("Deciding deal");
  return deals === 1 ? occasion(data) : _("Deal {deal} of {deals}", { deal, deals });
}

/** Each of these is a match of one deal. */
function occasion({ day, inn_round: round, is_guided: isGuided, is_practice: isPractice }: PlayPage) {
  if (day) return _("Deal of {date}", { date: dayInWords(day) });
  if (round) return _("Prize evening, round {round}", { round });
  if (isGuided) return _("Guided deal");
  return isPractice ? _("Deal tried again") : "";
}

/** The address of the page above a table's. */
export function pageAbove({ group, day, inn_round: round }: PlayPage) {
  if (group) return `g/${group.id}`;
  if (round) return "inn";
  return day && day < localDate() ? `days?day=${day}` : "";
}
