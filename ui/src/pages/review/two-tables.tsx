// One deal as it was played at two tables. Both had the same cards in the same order, so they step on together.

import "./review.css";
import "./review-table.css";
import "./sheets.css";
import "./overview.css";
import "./two-tables.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTitle } from "../../frame/page";
import { addressWith, rewrite } from "../../frame/router";
import { _ } from "../../lib/i18n";
import type { OneWay } from "../../lib/types";
import { Button } from "../../parts/controls";
import { Drawn } from "../../parts/drawn";
import { Face } from "../../people/pictures";
import { frameAt, playsOf } from "../../table/frames";
import { shortPlay, spokenPlay, writtenPlay } from "../../table/move-texts";
import { Players } from "../../table/players";
import { written } from "../play/labels";
import { ADDRESS_MS, asked } from "./place";
import { ReviewTable } from "./review-table";
import { Stepper } from "./stepper";

const SEAT = 0;

interface Props {
  data: { own: OneWay; other: OneWay; parted: number | null };
  title: string;
  back: string;
  /** A line beneath each table's score. */
  notes?: string[];
  children?: ComponentChildren;
}

function wayOf({ deal, seats }: OneWay, isOwn: boolean) {
  const players = new Players(seats, deal.seating, isOwn ? SEAT : null);
  return { deal, players, plays: playsOf(deal), name: players.name(SEAT) };
}

export function TwoTables({ data, title, back, notes = [], children }: Props) {
  const { parted } = data;
  const ways = useMemo(() => [wayOf(data.own, true), wayOf(data.other, false)], [data]);
  const count = ways[0].plays.length;
  const [move, setMove] = useState(() => asked("move", 1, count) ?? parted ?? 0);
  const [shown, setShown] = useState(ways[0]);
  const heading = useRef<HTMLHeadingElement>(null);
  const step = _("Move {number} of {moves}", { number: move + 1, moves: count });
  const relation =
    parted === null || move < parted
      ? _("The same so far")
      : move === parted
        ? _("Here your ways part")
        : _("On different ways");
  useTitle(title);
  useEffect(() => {
    const timer = setTimeout(() => rewrite(addressWith({ move: String(move + 1) })), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [move]);

  function open(number: number) {
    setMove(number);
    // Where the list stands under the table, the reader has scrolled away from it.
    scrollTo(0, 0);
  }
  return (
    <div class="review-page side-by-side">
      <ReviewTable
        deal={shown.deal}
        move={move}
        players={shown.players}
        hands="near"
        marked={shown.plays[move]}
        onStep={() => {}}
        back={back}
        overview={heading}
      />
      <section class="paper" id="moment" aria-labelledby="moment-title">
        <Stepper move={move} moves={count} onStep={setMove}>
          <h2 id="moment-title">{step}</h2>
          <p id="moment-facts">
            <span class={move === parted ? "verdict inaccuracy" : undefined}>{relation}</span>
          </p>
        </Stepper>
        <div class="pair">
          {ways.map((way, index) => (
            <button type="button" key={index} class="choice" aria-pressed={way === shown} onClick={() => setShown(way)}>
              <b>{index === 0 ? _("At your table") : _("At {name}'s table", { name: way.name })}</b>
              <span>
                <Drawn nodes={writtenPlay(way.plays[move], way.players)} />
              </span>
              <small>{_("Then: {score}", { score: written(frameAt(way.deal, move + 1, null).points) })}</small>
            </button>
          ))}
        </div>
        <p class="hint words">{_("Tap one of the two to see that table.")}</p>
        <p class="unseen" role="status">
          {[`${step}. ${relation}.`, ...ways.map((way) => spokenPlay(way.plays[move], way.players))].join(" ")}
        </p>
      </section>
      <section class="paper stack" id="overview" aria-labelledby="overview-title">
        <h1 id="overview-title" tabIndex={-1} ref={heading}>
          {title}
        </h1>
        <div class="outcomes">
          {ways.map(({ name, players, deal }, index) => (
            <p key={index}>
              <Face seat={SEAT} players={players} />
              {name}
              <b>{written(deal.sides.map(({ total }) => total))}</b>
              <small>{notes[index]}</small>
            </p>
          ))}
        </div>
        {parted === null ? (
          <p>{_("You both played every card alike.")}</p>
        ) : (
          <Button id="parted" onClick={() => open(parted)}>
            {_("Your ways part at move {number}", { number: parted + 1 })}
          </Button>
        )}
        <ol id="moves" aria-label={_("Move by move")}>
          {[...ways[0].plays.entries()].map(
            ([number, play]) =>
              play.seat === SEAT && (
                <li key={number} class={play.move === ways[1].plays[number].move ? undefined : "differs"}>
                  <button type="button" aria-current={number === move || undefined} onClick={() => open(number)}>
                    <b>{number + 1}</b>
                    {ways.map((way, index) => (
                      <span key={index}>
                        <span class="unseen">{way.name}: </span>
                        <Drawn nodes={shortPlay(way.plays[number])} />
                      </span>
                    ))}
                  </button>
                </li>
              ),
          )}
        </ol>
        {children}
      </section>
    </div>
  );
}
