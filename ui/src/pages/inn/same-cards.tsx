// What the other tables made of the reader's cards.

import { useState } from "preact/hooks";
import { addressWith, query, rewrite } from "../../frame/router";
import { _, ngettext } from "../../lib/i18n";
import type { InnEvening, SameCards as Table } from "../../lib/types";
import { Icon } from "../../parts/icon";
import { Link } from "../../parts/link";
import { written } from "../play/labels";
import { Guest, nameOf, signed } from "./words";

export function SameCards({ evening: { key, rounds } }: { evening: InnEvening }) {
  const [number, setNumber] = useState(Number(query().get("round")));
  const round = rounds[number - 1] ?? rounds[rounds.length - 1];
  const [own, ...others] = round.tables;
  function show(wanted: number) {
    setNumber(wanted);
    rewrite(addressWith({ round: String(wanted) }));
  }
  return (
    <section class="paper stack" id="same-cards">
      <h2>{_("Your cards in round {number}", { number: round.number })}</h2>
      <ul>
        <li>
          <Row table={own} to={round.review} action={_("Review")} />
        </li>
        {others.map((table, index) => (
          <li key={table.names[0]}>
            <Row table={table} to={`inn/${key}/${round.number}/${index + 1}`} action={_("Card by card")} isCompared />
          </li>
        ))}
      </ul>
      <p class="sum" role="status">
        <span>{verdict(others.map(({ points }) => points))}</span> <b>{signed(round.points)}</b>
      </p>
      {rounds.length > 1 && (
        <fieldset class="choices" aria-label={_("Rounds")}>
          {rounds.map(({ number }) => (
            <button
              type="button"
              key={number}
              aria-label={_("Round {round}", { round: number })}
              aria-pressed={number === round.number}
              onClick={() => show(number)}
            >
              {number}
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}

function Row(props: { table: Table; to: string | null; action: string; isCompared?: boolean }) {
  const { names, scores, zwicks, points } = props.table;
  const content = (
    <>
      <Guest name={names[0]} />
      <span>
        <b>{_("{name} with {partner}", { name: nameOf(names[0]), partner: names[2] })}</b>
        <small>
          {written(scores)} {zwicks > 0 && <span>· {ngettext("{n} Zwick", "{n} Zwicks", zwicks)}</span>}
        </small>
      </span>
      {props.isCompared && (
        <strong>
          {signed(points)} <small>{_("for you")}</small>
        </strong>
      )}
    </>
  );
  if (!props.to) return <p>{content}</p>;
  return (
    <Link to={props.to}>
      {content}
      <span class="unseen">{props.action}</span>
      <Icon name="next" />
    </Link>
  );
}

function verdict(differences: number[]) {
  if (differences.every((it) => it > 0)) return _("Nobody made as much of these cards as you.");
  if (differences.every((it) => it >= 0)) return _("Nobody made more of these cards than you.");
  if (differences.every((it) => it < 0)) return _("The others made more of these cards.");
  if (differences.some((it) => it > 0)) return _("You did better than one table, and worse than the other.");
  return _("One table made more of these cards than you.");
}
