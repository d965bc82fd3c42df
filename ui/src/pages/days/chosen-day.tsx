// One day of the calendar: its result and how well it was played, or the way to play it.

import { useEffect } from "preact/hooks";
import { go, refresh } from "../../frame/router";
import { _ } from "../../lib/i18n";
import type { PlayedDay } from "../../lib/types";
import { Button } from "../../parts/controls";
import { dayMarks } from "../group/day-outcome";
import { DayGrade, useGrading } from "../play/day-grade";
import { written } from "../play/labels";
import { addressOfDay } from "../start/day";
import { inFull } from "./month";

interface Props {
  day: string;
  isToday: boolean;
  played?: PlayedDay;
  hasTable: boolean;
}

export function ChosenDay({ day, isToday, played, hasTable }: Props) {
  const open = () => go(addressOfDay(day));
  return (
    <>
      <h2>{inFull(day)}</h2>
      {played ? (
        <Result played={played} />
      ) : (
        <p>
          {hasTable ? _("You have begun this deal.") : _("The same cards for all, and one try.")}{" "}
          {!isToday && _("It will be marked as played later.")}
        </p>
      )}
      {played && hasTable && <Button onClick={open}>{_("See the result")}</Button>}
      {!played && (
        <Button look="primary" onClick={open}>
          {hasTable ? _("Carry on") : isToday ? _("Play today's deal") : _("Play it now")}
        </Button>
      )}
    </>
  );
}

function Result({ played }: { played: PlayedDay }) {
  const grading = useGrading(played.key);
  const hasNewStars = Boolean(grading.step?.judgement) && !played.judgement;
  useEffect(() => void (hasNewStars && refresh().catch(() => {})), [hasNewStars]);
  return (
    <>
      <p class="result">
        <b>{written(played.scores)}</b> {dayMarks(played)}
      </p>
      {played.key && <DayGrade {...grading} />}
    </>
  );
}
