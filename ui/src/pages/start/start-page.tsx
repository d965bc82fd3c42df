// The start page: one button plays, with the last choice.

import "./start.css";
import { useEffect } from "preact/hooks";
import { Framed, Languages, LegalLinks, useTitle } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { prepare } from "../../frame/router";
import { edition } from "../../lib/edition";
import { useFreshData } from "../../lib/hooks";
import { host } from "../../lib/host";
import { _ } from "../../lib/i18n";
import { LateNoticeOffer } from "../../notices/late-offer";
import { SavedLine } from "../../offline/saved-line";
import { Link } from "../../parts/link";
import { BookPicture, InnPicture, SlatePicture, SunrisePicture, TeaPicture } from "../../parts/pictures";
import { FoundGroup, OwnGroups } from "../group/own-groups";
import { MatchList } from "../matches/match-list";
import { PlayersHere } from "../me/players-here";
import { RatingLadder } from "../progress/rating";
import { chosen } from "./choice";
import { Coast } from "./coast";
import { DayButton } from "./day";
import { FriendsButtons } from "./friends";
import { CardOffer, Departure } from "./own-player";
import { OwnTable } from "./own-table";
import { useUnfinished } from "./shared-matches";
import { YourTurn } from "./your-turn";

// Apple's web apps have cookies of their own, and since iOS 26 any page on the home screen is one by default.
const hasOwnCookies = !edition.is_pocket && "standalone" in navigator && Boolean(navigator.standalone);

export default function StartPage({ data }: PageProps<"start">) {
  const [waiting, unfinished] = useUnfinished(data.unfinished);
  useTitle(waiting.length ? _("Your turn") : "");
  useFreshData();
  useEffect(() => void prepare("t/next"), []);
  const current = chosen(data);
  const { rulesQuery } = current;
  const Advice = host.pocket?.Advice;
  return (
    <Framed section="play">
      <main class="start">
        <header>
          <h1 tabIndex={-1}>Zwicker</h1>
          <p>{_("The card game from Schleswig-Holstein")}</p>
          <Coast />
        </header>
        <div class="stack own-table">
          <PlayersHere />
          <Departure />
          <div class="stack with-others">
            {waiting.length > 0 && <YourTurn tables={waiting} />}
            <OwnGroups />
          </div>
          <OwnTable data={data} chosen={current} />
          {unfinished.length > 0 && (
            <section class="stack" id="unfinished">
              <h2>{_("Carry on")}</h2>
              <MatchList tables={unfinished} />
            </section>
          )}
          {[...waiting, ...unfinished].some((it) => it.days_a_move) && <LateNoticeOffer reason="turns" />}
          {Advice && <Advice />}
          <CardOffer />
        </div>
        <div class="tiles">
          <section class="tile to-inn">
            <InnPicture />
            <Link id="inn" to="inn">
              <b>{data.inn.title}</b> <small>{data.inn.state}</small>
            </Link>
          </section>
          <section class="tile">
            <SunrisePicture />
            <DayButton {...data.days} />
            <Link to="days">{_("Calendar")}</Link>
            <Link to={`puzzles${rulesQuery}`}>{_("Puzzle of the day")}</Link>
          </section>
          <section class="tile">
            <TeaPicture />
            <FriendsButtons {...current} />
          </section>
          <section class="tile">
            <BookPicture />
            <Link to={`learn${rulesQuery}`}>
              <b>{_("Lessons")}</b>
            </Link>
            <Link id="rules-link" to={`rules${rulesQuery}`}>
              {_("Rules")}
            </Link>
          </section>
          <section class="tile">
            <SlatePicture />
            <Link to={`sheets${rulesQuery}`}>
              <b>{_("Score sheet")}</b>
            </Link>
            <Link to="evenings">{_("Club evenings")}</Link>
          </section>
          <FoundGroup />
          <section class="tile own-standing">
            <div class="stack">
              {data.last_win && <p id="last-win">{data.last_win}</p>}
              <div id="rating">
                <RatingLadder rating={data.rating} />
              </div>
            </div>
            <Link to="progress">{_("My progress")}</Link>
          </section>
        </div>
        <footer>
          {hasOwnCookies && (
            <p class="hint" id="own-seats">
              {_(
                "Invitation links open in the browser. Seats taken there appear here too, once both have the code from your player's card.",
              )}
            </p>
          )}
          <SavedLine />
          {!edition.is_pocket && (
            <p class="links">
              <Link id="have-card" to="card">
                {_("I already have a card")}
              </Link>
            </p>
          )}
          <Languages />
          {!edition.imprint.length && <LegalLinks />}
        </footer>
      </main>
    </Framed>
  );
}
