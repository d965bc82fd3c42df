// The standings of the evening and of the season, in chalk.

import "../club/club.css";
import { useState } from "preact/hooks";
import { _ } from "../../lib/i18n";
import type { InnPage, SlateLine } from "../../lib/types";
import { classes } from "../../parts/controls";
import { Guest, nameOf, signed, YOU } from "./words";

export function Slates({ data: { evening, season, company, rounds, evenings } }: { data: InnPage }) {
  const [wantsSeason, setWantsSeason] = useState<boolean | null>(null);
  const tonight = evening?.slate ?? [];
  const hasBoth = tonight.length > 0 && season.lines.length > 0;
  const isSeason = hasBoth ? (wantsSeason ?? season.is_over) : season.lines.length > 0;
  const titles = [_("This evening"), _("The season")];
  return (
    <section class="club-slate stack" id="slate">
      {hasBoth ? (
        <h2 class="choices">
          {[false, true].map((each) => (
            <button type="button" key={each} aria-pressed={each === isSeason} onClick={() => setWantsSeason(each)}>
              {titles[Number(each)]}
            </button>
          ))}
        </h2>
      ) : (
        <h2>{isSeason || tonight.length ? titles[Number(isSeason)] : _("Who plays here")}</h2>
      )}
      {isSeason ? (
        <Ranking lines={season.lines} columns={Math.max(evenings, season.played)} write={String} />
      ) : tonight.length ? (
        <Ranking lines={tonight} columns={rounds} write={signed} />
      ) : (
        <ul class="present">
          {[YOU, ...company].map((name) => (
            <li key={name}>
              <Guest name={name} />
              {nameOf(name)}
            </li>
          ))}
        </ul>
      )}
      <p class="hint">
        {isSeason
          ? _("An evening's winner gets 12 points, and the last gets 1. Everybody's worst evening is struck out.")
          : _("All three tables get the same cards. You score what you make more than the two who hold yours.")}
      </p>
    </section>
  );
}

function Ranking({ lines, columns, write }: { lines: SlateLine[]; columns: number; write(figure: number): string }) {
  const numbers = [...Array(columns).keys()];
  return (
    <table>
      <thead>
        <tr>
          <th>
            <span class="unseen">{_("Place")}</span>
          </th>
          <th>
            <span class="unseen">{_("Name")}</span>
          </th>
          {numbers.map((index) => (
            <th key={index} class="figure">
              {index + 1}
            </th>
          ))}
          <th>{_("Points")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ place, name, figures, dropped, points }) => (
          <tr key={name} class={classes(name === YOU && "own")}>
            <td>{place}</td>
            <th scope="row">
              <span>
                <Guest name={name} />
                {nameOf(name)}
              </span>
            </th>
            {numbers.map((index) => {
              const figure = figures[index] ?? null;
              const text = figure === null ? "" : write(figure);
              return (
                <td key={index} class="figure">
                  {dropped.includes(index) ? <s>{text}</s> : text}
                </td>
              );
            })}
            <td>{write(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
