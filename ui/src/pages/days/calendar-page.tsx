// A month of the deals of the day, as a leaf of a wall calendar.

import "./calendar.css";
import { useRef, useState } from "preact/hooks";
import { Page } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { addressWith, query, refresh, rewrite } from "../../frame/router";
import { useFreshData } from "../../lib/hooks";
import { _ } from "../../lib/i18n";
import { classes, IconButton } from "../../parts/controls";
import { Icon } from "../../parts/icon";
import { localDate } from "../../parts/local-date";
import { dayMarks } from "../group/day-outcome";
import { Stars } from "../play/day-grade";
import { written } from "../play/labels";
import { ChosenDay } from "./chosen-day";
import { dayAfter, daysOf, inFull, monthOf, named, weekOf } from "./month";
import { SeasonPicture } from "./season-picture";

export default function CalendarPage({ data: { first_day: firstDay, months, played, tables } }: PageProps<"calendar">) {
  const [asked, setAsked] = useState(() => query().get("day"));
  const panel = useRef<HTMLElement>(null);
  useFreshData(); // The page may have been left open overnight.
  const today = localDate();
  const isOpen = (day: string) => (firstDay <= day && day <= today) || day in played;
  const month = months.find((it) => it === monthOf(asked ?? today)) ?? months[0];
  const days = daysOf(month);
  const chosen = days.find((it) => it === asked && isOpen(it)) ?? days.filter(isOpen).at(-1);
  const week = weekOf(days[0]);

  function choose(day: string) {
    setAsked(day);
    rewrite(addressWith({ day }));
    requestAnimationFrame(() => panel.current?.scrollIntoView({ block: "nearest" }));
  }
  function turner(icon: "previous" | "next", label: string, to: string) {
    async function turn() {
      rewrite(addressWith({ day: monthOf(to) === monthOf(today) ? today : to }));
      await refresh();
      setAsked(query().get("day"));
    }
    return (
      <IconButton
        icon={icon}
        data-repeats
        aria-disabled={!isOpen(to) || undefined}
        onClick={() => isOpen(to) && turn()}
      >
        {label}
      </IconButton>
    );
  }
  function cell(day: string, place: number) {
    const [result, isBegun] = [played[day], tables.includes(day) && !(day in played)];
    const told = result ? [written(result.scores), result.judgement?.title, dayMarks(result)] : [isBegun && _("Begun")];
    return (
      <button
        key={day}
        type="button"
        class={classes(result && "played", result?.is_late && "late", isBegun && "begun")}
        style={place ? undefined : { "--weekday": week.indexOf(day) + 1 }}
        disabled={!isOpen(day)}
        aria-current={day === today ? "date" : undefined}
        aria-pressed={day === chosen}
        onClick={() => choose(day)}
      >
        <span class="unseen">{[inFull(day), ...told].filter(Boolean).join(", ")}</span>
        <b aria-hidden="true">{place + 1}</b>
        {result && <span aria-hidden="true">{written(result.scores)}</span>}
        {result?.judgement && <Stars count={result.judgement.stars} />}
        {result?.is_late && <Icon name="hourglass" />}
        {isBegun && <Icon name="cards" />}
      </button>
    );
  }
  return (
    <Page title={_("Deal of the day")} section="play" back="" class="calendar-page">
      <div class="wall">
        <section class="paper leaf">
          <SeasonPicture month={month} />
          <header>
            {turner("previous", _("The month before"), dayAfter(days[0], -1))}
            <h2 aria-live="polite">{named(days[0], { month: "long", year: "numeric" })}</h2>
            {turner("next", _("The month after"), dayAfter(days[0], days.length))}
          </header>
          <div class="weekdays" aria-hidden="true">
            {week.map((day) => (
              <span key={day}>{named(day, { weekday: "short" })}</span>
            ))}
          </div>
          <div class="days">{days.map(cell)}</div>
          <p class="hint legend">
            <span>
              <Stars count={2} /> {_("How well you played")}
            </span>
            <span>
              <Icon name="hourglass" /> {_("Played later")}
            </span>
            <span>
              <Icon name="cards" /> {_("Begun")}
            </span>
          </p>
        </section>
        {chosen && (
          <section class="paper stack chosen" ref={panel}>
            <ChosenDay
              key={chosen}
              day={chosen}
              isToday={chosen === today}
              played={played[chosen]}
              hasTable={tables.includes(chosen)}
            />
          </section>
        )}
      </div>
    </Page>
  );
}
