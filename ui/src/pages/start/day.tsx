// The button of the deal of the day, and the link that leads to that deal.

import { useEffect, useState } from "preact/hooks";
import { go, query, rewrite } from "../../frame/router";
import { ApiError, call, reasonOf } from "../../lib/api";
import { useAction, useReturn } from "../../lib/hooks";
import { _, ngettext } from "../../lib/i18n";
import { notify } from "../../lib/notice";
import type { Days } from "../../lib/types";
import { localDate } from "../../parts/local-date";

export async function addressOfDay(date: string) {
  const { id } = await call("open_day", { date, utc_offset: -new Date(`${date}T23:59`).getTimezoneOffset() || 0 });
  // Without `?past`, a finished deal would lead on to the match that was played after it.
  return `t/${id}?past`;
}

function followLink() {
  const linked = query().get("day");
  if (linked === null) return;
  rewrite(""); // Back from the deal must stay on the start page.
  // A link from further east may name a day that has not come yet. Like a broken one, it leads to today's deal.
  const isAhead = linked > localDate();
  const address = addressOfDay(isAhead ? localDate() : linked).catch((error) => {
    if (error instanceof ApiError && ["other_day", "bad_date"].includes(error.code)) return addressOfDay(localDate());
    throw error;
  });
  go(address).catch((error) => notify(reasonOf(error)));
}

export function DayButton({ results, streak }: Days) {
  const [date, setDate] = useState(localDate());
  useReturn(() => setDate(localDate())); // The page may have been left open overnight.
  useEffect(followLink, []);
  const open = useAction(() => go(addressOfDay(localDate())));
  const isRunning = streak > 1 && (date in results || localDate(-1) in results);
  const parts = [
    results[date] && `✓ ${results[date].scores.join(" : ")}`,
    isRunning && ngettext("{n} day in a row", "{n} days in a row", streak),
  ];
  return (
    <button type="button" id="day" onClick={open}>
      <b>{_("Deal of the day")}</b>{" "}
      <small id="day-state">{parts.filter(Boolean).join("\n") || _("The same cards for all")}</small>
    </button>
  );
}
