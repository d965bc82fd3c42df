// The inn: the next round or the prizes first, then what became of the reader's cards, and the slate.

import "./inn.css";
import { useEffect, useState } from "preact/hooks";
import { Page } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { refresh } from "../../frame/router";
import { call, reasonOf } from "../../lib/api";
import { askCoach } from "../../lib/coach";
import { useFreshData } from "../../lib/hooks";
import { _ } from "../../lib/i18n";
import { Icon } from "../../parts/icon";
import { Link } from "../../parts/link";
import { Invitation, PrizeGiving, Way } from "./between-evenings";
import { ComingRound } from "./coming-round";
import { RoomPicture } from "./rooms";
import { SameCards } from "./same-cards";
import { Slates } from "./slates";

export default function InnPage({ data }: PageProps<"inn">) {
  const { venue, venues, evening, season } = data;
  useFreshData();
  const delay = useWaitingForOthers(evening?.is_waiting ? evening.key : null);
  const number = season.played + (evening?.prize_giving ? 0 : 1);
  const lead = _("Season {season}, evening {number} of {evenings}", {
    season: season.number,
    number: Math.min(number, data.evenings),
    evenings: data.evenings,
  });
  const shelf = (
    <Link class="icon" id="to-shelf" to="inn/shelf">
      <Icon name="cup" />
      <span>{_("My shelf")}</span>
    </Link>
  );
  const title = venues.find((it) => it.venue === venue)?.title ?? "";
  return (
    <Page title={title} lead={lead} tools={shelf} section="play" back="" class="inn-page">
      <div class="room">
        <RoomPicture room={venue} />
      </div>
      <div class="columns">
        <div class="stack">
          {evening?.prize_giving && <PrizeGiving {...evening.prize_giving} />}
          {evening?.is_waiting && (
            <p class="paper" id="others-playing" role="status">
              {delay || _("The other tables are still playing …")}
            </p>
          )}
          {evening && !evening.is_waiting && evening.rounds.length > 0 && (
            <SameCards key={`${evening.key} ${evening.rounds.length}`} evening={evening} />
          )}
          {evening?.coming && <ComingRound evening={evening.key} round={evening.coming} rounds={data.rounds} />}
          {data.next_venue && <Invitation data={data} venue={data.next_venue} />}
        </div>
        <div class="stack">
          <Slates key={evening?.key} data={data} />
          <Way data={data} />
        </div>
      </div>
    </Page>
  );
}

/** Has the other tables finish, and then shows the page anew. Gives the reason if that is late. */
function useWaitingForOthers(evening: string | null) {
  const [delay, setDelay] = useState("");
  useEffect(() => {
    if (!evening) return;
    const life = new AbortController();
    async function catchUp() {
      const step = await askCoach(
        () => call("play_other_tables"),
        () => {},
        life.signal,
      );
      if (step) await (step.are_behind ? catchUp() : refresh());
    }
    catchUp().catch((error) => setDelay(reasonOf(error)));
    return () => life.abort();
  }, [evening]);
  return delay;
}
