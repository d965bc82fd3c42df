// What a deal's score shows besides the points: the deal of the day, the "not rated" mark, and the rating.

import "./score-extras.css";
import { useEffect, useState } from "preact/hooks";
import { go } from "../../frame/router";
import { call, reasonOf } from "../../lib/api";
import { askCoach } from "../../lib/coach";
import { useLifetime } from "../../lib/hooks";
import { _ } from "../../lib/i18n";
import { notify } from "../../lib/notice";
import { remember } from "../../lib/preferences";
import type { ScoreExtras as Extras, PlayPage, Rating } from "../../lib/types";
import type { TableClient } from "../../live/table-client";
import { classes } from "../../parts/controls";
import { helpMark } from "../progress/help";
import { RatingLadder, Suggestion } from "../progress/rating";
import { DayResult } from "./day-result";

interface Props {
  client: TableClient;
  data: PlayPage;
  number: number;
  isLast: boolean;
}

/** It stays empty if there is nothing to say. With the last deal's, the match leaves "Carry on". */
export function ScoreExtras({ client, data, number, isLast }: Props) {
  const [extras, setExtras] = useState<Extras | null>(null);
  const [rating, setRating] = useState<Rating | null>(null);
  const signal = useLifetime();
  useEffect(() => {
    const quietly = <Answer,>(ask: () => Promise<Answer>) => askCoach(ask, () => {}, signal);
    async function fillIn() {
      // A result in a tab that nobody is looking at has not been seen.
      if (document.hidden)
        await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true, signal }));
      const answer = await quietly(() => client.call("show_score", { number }, client.seats[0]));
      if (!answer || client.isShared) return;
      setExtras(answer);
      while (answer.is_rated && !signal.aborted) {
        const step = await quietly(() => call("update_rating", { table: client.id }));
        if (step?.rating) return setRating(step.rating);
      }
    }
    fillIn().catch((error) => notify(reasonOf(error)));
  }, [client, number, signal]);
  const [day, mark] = [extras?.day, helpMark(extras?.help)];
  const suggestion = isLast && !day && !data.inn_round && rating?.suggestion;
  return (
    <div class={classes("score-extras", Boolean(day || suggestion) && "has-news")}>
      {data.inn_round && <p>{_("Now it depends on what the other tables make of the same cards.")}</p>}
      {day && <DayResult client={client} day={day} />}
      {mark ? <p class="not-rated">{_("{help}: this deal is not rated.", { help: mark })}</p> : null}
      {extras?.has_unrated_rules && (
        <p class="not-rated">{_("The rating cannot judge play under these house rules.")}</p>
      )}
      {suggestion && <Suggestion suggestion={suggestion} onAccept={(level) => go(tableAgainst(level, client, data))} />}
      {rating && <RatingLadder rating={rating} />}
    </div>
  );
}

/** Begins the same kind of match against this level, and keeps that as the start page's choice. Gives its address. */
async function tableAgainst(opponents: string, client: TableClient, data: PlayPage) {
  const { rules, seats, seating, standing, aids, results } = client.view;
  const partner = seats[seating.partner_of[client.seats[0]] ?? -1]?.bot ?? opponents;
  const [unit, count] = standing.deals ? ["deals", standing.deals] : ["target", standing.target];
  const players = String(seats.length);
  remember({ choice: { rules: data.rules, players, partner, opponents, length: `${unit} ${count}`, aids } });
  const [{ id }] = await Promise.all([
    call("play_against_bots", { rules, players: seats.length, aids, [unit]: count, partner, opponents }),
    client.markScoreRead(results.length),
  ]);
  return `t/${id}`;
}
