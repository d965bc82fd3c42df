// How well the deal of a day was played: its stars, and a mark for each own move.

import "./day-grade.css";
import { useEffect, useState } from "preact/hooks";
import { call, reasonOf } from "../../lib/api";
import { askCoach } from "../../lib/coach";
import { _ } from "../../lib/i18n";
import type { GradingStep } from "../../lib/types";

/** Has the try with this key graded, move by move. Its last answer is fetched again when `news` changes. */
export function useGrading(key: string | null, news?: unknown) {
  const [step, setStep] = useState<GradingStep | null>(null);
  const [delay, setDelay] = useState("");
  useEffect(() => {
    const life = new AbortController();
    async function follow(key: string) {
      const next = await askCoach(() => call("grade_day", { key }), setDelay, life.signal);
      if (next) setStep(next);
      if (next && !next.judgement) await follow(key);
    }
    if (key) follow(key).catch((error) => setDelay(reasonOf(error)));
    return () => life.abort();
  }, [key, news]);
  return { step, delay };
}

export function DayGrade({ step, delay }: ReturnType<typeof useGrading>) {
  const judgement = step?.judgement;
  return (
    <div class="day-grade">
      <Stars count={judgement?.stars ?? 0} />
      <p role="status">
        <b>{judgement?.title ?? _("How well did you play?")}</b>{" "}
        {judgement?.detail ?? (delay || _("The coach is looking at each move …"))}
      </p>
      <span class="moves" aria-hidden="true">
        {step?.verdicts.map((verdict, move) => (
          <i key={move} class={verdict ?? undefined} />
        ))}
      </span>
    </div>
  );
}

/** The words beside them say the same. */
export const Stars = ({ count }: { count: number }) => (
  <svg class="day-stars" viewBox="0 0 72 23" aria-hidden="true">
    {[0, 1, 2].map((star) => (
      <path
        key={star}
        class={star < count ? "earned" : undefined}
        d={`m${12 + 24 * star} 1.5 3.3 6.6 7.2 1.1-5.2 5.1 1.2 7.2-6.5-3.4-6.5 3.4 1.2-7.2-5.2-5.1 7.2-1.1z`}
      />
    ))}
  </svg>
);
