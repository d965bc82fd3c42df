// My progress: the good news and the rating first, then the results, and last the mistakes.

import "./progress.css";
import "./good-news.css";
import "./mistakes.css";
import { useEffect } from "preact/hooks";
import { Page } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { show } from "../../frame/router";
import { useLifetime } from "../../lib/hooks";
import { _, ngettext } from "../../lib/i18n";
import type { ProgressPage as Progress } from "../../lib/types";
import { words } from "../../lib/words";
import { Chart, Grading } from "../../parts/figures";
import { Link } from "../../parts/link";
import { firstAndLastDay } from "./days";
import { GoodNews } from "./good-news";
import { useLosses } from "./losses";
import { CommonestMistake, MissedPuzzles } from "./mistakes";
import { RatingLadder } from "./rating";
import { RecordFile } from "./record-file";
import { LatestDeals, Results } from "./results";

export default function ProgressPage({ data }: PageProps<"progress">) {
  const { deals, removed, mistakes, grading } = useLosses(data);
  const losses = deals.flatMap(({ loss, when }, x) => (loss === null ? [] : { x, y: loss, when }));
  const signal = useLifetime();
  // Back from another document may show this page as it was before a puzzle was solved or a match removed.
  useEffect(() => addEventListener("pageshow", ({ persisted }) => persisted && show(), { signal }), [signal]);
  return (
    <Page title={_("My progress")} section="progress" class="my-progress">
      {deals.length ? (
        <div class="leaves" id="results">
          <section class="paper stack">
            <div class="dyke" />
            <GoodNews {...data.news} />
          </section>
          <section class="paper stack">
            <Level {...data} />
          </section>
          <div>
            <Results levels={data.levels} />
            <LatestDeals deals={deals} removed={removed} />
          </div>
          <div>
            {mistakes.missed.length > 0 && <MissedPuzzles missed={mistakes.missed} />}
            <section class="paper stack">
              <h2>{_("What more was to be had")}</h2>
              <p class="hint">{_("The points that the best moves would probably have added, deal by deal.")}</p>
              <div id="chart" hidden={!losses.length}>
                {losses.length > 0 && (
                  <Chart points={losses} label={_("What more was to be had")} ends={firstAndLastDay(losses)} />
                )}
              </div>
              {grading && <Grading {...grading} />}
              {mistakes.commonest && <CommonestMistake {...mistakes.commonest} />}
            </section>
          </div>
        </div>
      ) : (
        <div class="columns">
          <section class="paper stack" id="no-results">
            <div class="dyke" />
            <h2>{_("It all begins with a first deal")}</h2>
            <p>{_("Play one, and the coach shows you here what went well, and makes puzzles of what you missed.")}</p>
            <Link class="button primary" to="">
              {_("Play")}
            </Link>
          </section>
          <section class="paper stack">
            <Level {...data} />
          </section>
        </div>
      )}
      <RecordFile />
    </Page>
  );
}

const Level = ({ deals, rating, ratings, lessons, puzzles }: Progress) => (
  <>
    <div id="rating">
      <RatingLadder rating={rating} />
    </div>
    {rating.band && (
      <div id="rating-history">
        <h2>{_("Your level, deal by deal")}</h2>
        <Chart
          points={ratings.map(({ level, low, high }, x) => ({ x, y: level, low, high }))}
          ticks={Object.keys(words.ladder).map((_level, index) => index + 1)}
          label={_("Your level, deal by deal")}
          ends={firstAndLastDay(ratings)}
        />
        <p class="hint">{_("The yellow band shows where you most likely are.")}</p>
      </div>
    )}
    <details open={!deals.length}>
      <summary>{_("How is my level found?")}</summary>
      <p class="hint">
        {_(
          "The rating counts the deals that you play alone against the six levels, without hints or take-backs. It goes by your moves, not by your luck or your partner, and newer deals count for more.",
        )}{" "}
        {_("House rules count if they are close to one of the built-in rule sets.")}
      </p>
    </details>
    <div class="row" id="learned">
      <Link to="learn" icon="book">
        {ngettext("{n} lesson done", "{n} lessons done", lessons)}
      </Link>
      <Link to="puzzles" icon="hint">
        {ngettext("{n} puzzle solved", "{n} puzzles solved", puzzles)}
      </Link>
    </div>
  </>
);
