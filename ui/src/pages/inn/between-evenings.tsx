// The prizes of the last evening, the invitation to the next, and the way from room to room.

import { go } from "../../frame/router";
import { call } from "../../lib/api";
import { _ } from "../../lib/i18n";
import type { PrizeGiving as Giving, InnPage } from "../../lib/types";
import { Button, classes } from "../../parts/controls";
import { Link } from "../../parts/link";
import { PrizePicture } from "./prizes";
import { prizeTitles } from "./words";

export function PrizeGiving({ place, prizes, season_place: seasonPlace, opens }: Giving) {
  const titles = prizeTitles();
  const ofEvening = place === 1 ? _("You have won the evening!") : _("Place {place} this evening", { place });
  return (
    <section class="paper stack" id="prize-giving">
      <h2>{seasonPlace === 1 ? _("You have won the season!") : ofEvening}</h2>
      <ul>
        {prizes.map((prize) => (
          <li key={prize}>
            <PrizePicture prize={prize} />
            <b>{titles[prize]}</b>
          </li>
        ))}
      </ul>
      {seasonPlace === 1 && <p>{ofEvening}</p>}
      {seasonPlace && seasonPlace > 1 && <p>{_("You end the season in place {place}.", { place: seasonPlace })}</p>}
      {opens && <p>{_("You have qualified: {room}.", { room: opens })}</p>}
    </section>
  );
}

export function Invitation({ data, venue }: { data: InnPage; venue: InnPage["venue"] }) {
  const { title, next_evening: number } = data.venues.find((it) => it.venue === venue) ?? data.venues[0];
  const begin = () =>
    go(
      call("begin_prize_evening", { venue }).then(() => "inn"),
      { replace: true },
    );
  return (
    <section class="paper stack" id="invitation">
      <h2>{venue === data.venue ? (data.evening ? _("The next prize evening") : _("A prize evening")) : title}</h2>
      <p>
        {_(
          "{rounds} rounds of one deal, each with a new partner. It takes about half an hour, and nobody goes home without a prize.",
          { rounds: data.rounds },
        )}
      </p>
      <Button look="primary" id="begin-evening" onClick={begin}>
        {number === 1 ? _("Begin a season") : _("Begin evening {number}", { number })}
      </Button>
    </section>
  );
}

export function Way({
  data: { venue: here, venues, next_venue: next, leads_to: leadsTo, evenings },
}: {
  data: InnPage;
}) {
  return (
    <section class="paper stack" id="way">
      <ol>
        {venues.map(({ venue, title, is_open: isOpen }) => {
          const content = (
            <>
              <PrizePicture prize={`${venue}_cup`} />
              {title}
            </>
          );
          return (
            <li key={venue} class={classes(!isOpen && "closed")} aria-current={venue === here || undefined}>
              {isOpen && next && (venue !== here || venue !== next) ? (
                <Link to={`inn?room=${venue}`} replace>
                  {content}
                </Link>
              ) : (
                <span>{content}</span>
              )}
            </li>
          );
        })}
      </ol>
      <p class="hint">
        {leadsTo
          ? _("A season has {evenings} evenings. Its winner gets the cup, and goes on to the next room.", { evenings })
          : _("A season has {evenings} evenings. Its winner is the state champion.", { evenings })}{" "}
        {_("A room that is open to you stays open.")}
      </p>
    </section>
  );
}
