// The deal of the day among the members: who has played it, and how they did.

import "./day.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressWith, query, rewrite } from "../../frame/router";
import { useReturn } from "../../lib/hooks";
import { _, isolated } from "../../lib/i18n";
import type { DayOutcome, GroupPage } from "../../lib/types";
import { IconButton } from "../../parts/controls";
import { Link } from "../../parts/link";
import { localDate } from "../../parts/local-date";
import { Likeness } from "../../people/pictures";
import { dayInWords, written } from "../play/labels";
import { DAYS_RANKED, whyUnranked } from "./day-outcome";

export function DayRanking({ own, day: days }: Pick<GroupPage, "own" | "day">) {
  const [today, setToday] = useState(localDate());
  const [chosen, setChosen] = useState(() => query().get("day"));
  const section = useRef<HTMLElement>(null);
  useReturn(() => setToday(localDate())); // The page may have been left open overnight.
  useEffect(() => void (chosen && section.current?.scrollIntoView({ block: "nearest" })), []);

  const ownIn = (date: string) => days[date]?.find(({ member }) => member === own.me);
  // Whoever has travelled west may have played tomorrow's deal.
  const dates = Object.keys(days).filter(
    (it) => (it <= today && it > localDate(-DAYS_RANKED)) || (it > today && ownIn(it)),
  );
  const date = chosen && dates.includes(chosen) ? chosen : today;
  const [entries, mine] = [days[date] ?? [], ownIn(date)];
  // The others' scores, and even their order, would tell the reader what to expect.
  const isAhead = date === today && !mine;
  const listed = isAhead ? own.members.flatMap(({ id }) => entries.filter((it) => it.member === id)) : entries;

  function turner(icon: "previous" | "next", step: number, label: string) {
    const to = dates[dates.indexOf(date) + step];
    function turn() {
      setChosen(to);
      rewrite(addressWith({ day: to === today ? null : to }));
    }
    return (
      <IconButton icon={icon} data-repeats aria-disabled={!to || undefined} onClick={() => to && turn()}>
        {label}
      </IconButton>
    );
  }
  function row(outcome: DayOutcome) {
    const { member } = outcome;
    const { name = "", portrait = null } = own.members.find(({ id }) => id === member) ?? {};
    const mayCompare = member !== own.me && outcome.has_moves && mine?.has_moves;
    const points = <b class="points">{written(outcome.scores)}</b>;
    return (
      <li key={member} aria-current={member === own.me || undefined}>
        <b class="place">{isAhead ? "✓" : (outcome.place ?? "–")}</b>
        <Likeness name={name} portrait={portrait} />
        <span class="who">
          {name}
          {!isAhead && <small>{whyUnranked(outcome)}</small>}
        </span>
        {mayCompare ? (
          <Link class="result" to={`g/${own.id}/day/${date}/${member}`}>
            {points}
            <small aria-hidden="true">{_("Compare")}</small>
            <span class="unseen">{_("Compare with {name}", { name: isolated(name) })}</span>
          </Link>
        ) : (
          !isAhead && <span class="result">{points}</span>
        )}
      </li>
    );
  }
  return (
    <section class="paper stack day-ranking" aria-labelledby="day-title" ref={section}>
      <header>
        {turner("previous", -1, _("The day before"))}
        <div>
          <h2 id="day-title">{_("Deal of the day")}</h2>
          <p role="status">{date === today ? _("Today") : dayInWords(date)}</p>
        </div>
        {turner("next", 1, _("The day after"))}
      </header>
      {entries.length > 0 ? (
        <ol>{listed.map(row)}</ol>
      ) : (
        <p class="nobody">{date === today ? _("Nobody has played it yet.") : _("Nobody played it.")}</p>
      )}
      {isAhead && (
        <Link class="button primary" id="play-day" to={`?day=${date}`}>
          {_("Play today's deal")}
        </Link>
      )}
      <p class="hint">
        {_("This is on trust. The first try counts, and late or helped ones are not ranked.")}{" "}
        {_("The members see your result, and your moves once they have played too.")}
      </p>
    </section>
  );
}
