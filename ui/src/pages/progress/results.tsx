// The results by level, and the latest deals with links to their reviews.

import type { ComponentChildren } from "preact";
import { _, decimal } from "../../lib/i18n";
import type { ProgressPage } from "../../lib/types";
import { words } from "../../lib/words";
import { Link } from "../../parts/link";
import { Portrait } from "../../people/pictures";
import { dayOf } from "./days";
import { helpMark } from "./help";

const LISTED = 10;
const LEVELS: Record<string, string> = { ...words.levels, people: _("People") };

export function Results({ levels }: Pick<ProgressPage, "levels">) {
  const rows = Object.entries(LEVELS).flatMap(([level, title]) => {
    if (!levels[level]) return [];
    const { played, won, lead, zwicks } = levels[level];
    const opponents = (
      <span class="opponents">
        {words.ladder[level] && <Portrait name={words.ladder[level][0]} />}
        {title}
      </span>
    );
    return [[opponents, _("{won} of {played}", { won, played }), decimal(lead / played, 1, true), zwicks]];
  });
  const headings = [_("Opponents"), _("Deals won"), _("Mean lead"), _("Zwicks")];
  return <Numbers id="levels" title={_("Results")} headings={headings} rows={rows} />;
}

export function LatestDeals({ deals, removed }: Pick<ProgressPage, "deals" | "removed">) {
  const rows = deals.slice(-LISTED).map((deal) => {
    const [help, isGone] = [helpMark(deal.help), removed.includes(deal.table)];
    const title = (
      <span>
        {dayOf(deal)} · {LEVELS[deal.level]} {help && <small>{_("{help}, not rated", { help })}</small>}
      </span>
    );
    return [
      isGone ? title : <Link to={`review/${deal.table}/${deal.deal}?from=progress`}>{title}</Link>,
      decimal(deal.lead, 0, true),
      deal.loss === null ? (isGone ? "–" : "…") : decimal(deal.loss),
    ];
  });
  const headings = [_("Review"), _("Lead"), _("To be had")];
  return <Numbers id="latest" title={_("Your latest deals")} headings={headings} rows={rows.reverse()} />;
}

interface Props {
  id: string;
  title: string;
  headings: string[];
  rows: ComponentChildren[][];
}

/** Each cell has its column's name, which large text shows beside it. */
const Numbers = ({ id, title, headings, rows }: Props) => (
  <section class="paper">
    <h2>{title}</h2>
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody id={id}>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td data-heading={headings[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
