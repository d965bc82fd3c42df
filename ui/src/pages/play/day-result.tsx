// The result of the deal of the day: how well it was played, and its score beside what Master makes of the same cards.

import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../lib/api";
import { askCoach } from "../../lib/coach";
import { edition } from "../../lib/edition";
import { groupsHere } from "../../lib/greeting";
import { useLifetime } from "../../lib/hooks";
import { _, isolated } from "../../lib/i18n";
import { notify } from "../../lib/notice";
import type { DayExtras } from "../../lib/types";
import type { TableClient } from "../../live/table-client";
import { Button } from "../../parts/controls";
import { Link } from "../../parts/link";
import { localDate } from "../../parts/local-date";
import { copyText } from "../../parts/sharing";
import { DAYS_RANKED, dayMarks } from "../group/day-outcome";
import { DayGrade, useGrading } from "./day-grade";
import { dayInWords, written } from "./labels";

export function DayResult({ client, day }: { client: TableClient; day: DayExtras }) {
  const { date, scores, link, key } = day;
  const { done, masters, delay } = useMastersPlay(client);
  const grading = useGrading(key, masters);
  const [judgement, marks] = [grading.step?.judgement, dayMarks(day)];
  const title = _("Deal of the day, {date}", { date: dayInWords(date) });
  const text = [
    `Zwicker · ${title}`,
    [_("My result: {score}", { score: written(scores) }), marks].filter(Boolean).join(" · "),
    judgement && `${"★".repeat(judgement.stars).padEnd(3, "☆")} ${judgement.title}`,
    masters && _("Master: {score}", { score: written(masters) }),
  ]
    .filter(Boolean)
    .join("\n");
  const message = edition.is_local ? text : `${text}\n${link}`;
  const share = () => navigator.share({ text: message }).catch(() => {});
  async function copy(click: MouseEvent) {
    await copyText(message, click);
    notify(_("Copied. You can paste it into a message."));
  }
  const playing = _("Master is playing your cards …");
  const groups = date > localDate(-DAYS_RANKED) ? groupsHere.value : [];
  return (
    <section class="day">
      <h3>{title}</h3>
      {day.is_late && <p class="hint">{_("Played later")}</p>}
      {key && <DayGrade {...grading} />}
      <div class="comparison">
        <p>
          {_("You")}
          <b>{written(scores)}</b>
        </p>
        <p>
          {_("Master in your seat")}
          <b>{masters ? written(masters) : <progress value={done} aria-label={playing} />}</b>
        </p>
      </div>
      <p role="status">{masters ? grading.step?.beside_master : delay || playing}</p>
      {groups.map(({ id, name }) => (
        <Link key={id} class="button" icon="cup" to={`g/${id}?day=${date}`}>
          {_("The ranking at “{name}”", { name: isolated(name) })}
        </Link>
      ))}
      <Link class="button" icon="calendar" to={`days?day=${date}`}>
        {_("Calendar")}
      </Link>
      <div class="row">
        {"share" in navigator && <Button onClick={share}>{_("Send the result")}</Button>}
        <Button onClick={copy}>{_("Copy the result")}</Button>
      </div>
      <p class="line-to-send">{text}</p>
    </section>
  );
}

/** How far Master has got, the scores in the end, and why they are late. */
function useMastersPlay(client: TableClient) {
  const [step, setStep] = useState<{ done: number; scores?: number[] | null }>({ done: 0 });
  const [delay, setDelay] = useState("");
  const signal = useLifetime();
  useEffect(() => {
    async function follow() {
      const next = await askCoach(() => client.call("let_master_play"), setDelay, signal);
      if (next) setStep(next);
      if (next && !next.scores) await follow();
    }
    follow().catch((error) => setDelay(reasonOf(error)));
  }, [client, signal]);
  return { done: step.done, masters: step.scores, delay };
}
