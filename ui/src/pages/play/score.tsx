// The score: first the large numbers, then how they came about.

import "./score.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../../lib/i18n";
import { usesKeyboard } from "../../lib/keyboard";
import type { TableView } from "../../lib/types";
import type { TableClient } from "../../live/table-client";
import { Button, classes } from "../../parts/controls";
import { CloseButton, Dialog } from "../../parts/dialog";
import { Link } from "../../parts/link";
import type { Players } from "../../table/players";
import { FaceOffer } from "./face-offer";
import type { MatchProps } from "./match";
import { NextMatch } from "./next-match";
import type { Scored } from "./playback";
import { sayWithButtons } from "./prompt";
import { goToRematch, leaveScore } from "./rematch";
import { ScoreExtras } from "./score-extras";
import { RunningScore, Scoreboard, SideSheet, Tally } from "./score-parts";

const isFinal = (view: TableView, number: number) => view.over && number === view.results.length;

/** The sheet, and the buttons that stay on the table while the score of a deal that has just ended is put aside. */
export function Score(props: MatchProps) {
  const { client, playback, table } = props;
  const [sheet, ended] = [playback.sheet.value, playback.ended.value];
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!ended) return;
    const [title, isLast] = [titleOf(ended, client.view, table.players), isFinal(client.view, ended.number)];
    table.speak(title);
    sayWithButtons(
      table,
      isLast && title,
      <>
        <Button ref={again} look={isLast ? "primary" : undefined} onClick={() => playback.showScore()}>
          {_("Show the score")}
        </Button>
        {!isLast && (
          <Button look="primary" onClick={() => ended.goOn(true)}>
            {_("Next deal")}
          </Button>
        )}
      </>,
    );
  }, [ended, client, playback, table]);
  useLayoutEffect(() => void (ended && !sheet && usesKeyboard() && again.current?.focus()), [ended, sheet]);
  return sheet && <Sheet key={sheet.number} {...props} scored={sheet} />;
}

function Sheet({ client, data, playback, scored }: MatchProps & { scored: Scored }) {
  const [{ view }, { deal, number, points }] = [client, scored];
  const [players, ended] = [client.players(), playback.ended.value];
  const isLast = Boolean(ended) && isFinal(view, number);
  const isWon = isLast && players.me !== null && view.winner === players.nearSide;
  const isOwnMatch = !data.group && !data.inn_round;
  const close = () => (playback.sheet.value = null);
  const leave = isLast ? () => leaveScore(client) : undefined;
  return (
    <Dialog
      class={classes("score", deal && "counted", isWon && "won")}
      title={titleOf(scored, view, players)}
      onClose={close}
    >
      {ended && (
        <button type="button" class="put-aside" aria-label={_("Close the score")} onClick={close}>
          ×
        </button>
      )}
      <div class="score-parts">
        <div class="score-overview stack">
          <Scoreboard view={view} deals={number} players={players} soFar={points} />
          <Tally view={view} isDecided={isLast} players={players} />
          {deal && <FaceOffer client={client} number={number} />}
        </div>
        {deal && client.seats.length > 0 && <ScoreExtras client={client} data={data} number={number} isLast={isLast} />}
        {deal ? (
          <div class="score-details stack">
            {number > 1 && <RunningScore view={view} deals={number} players={players} />}
            {number > 1 && <h3>{_("Deal {deal} in detail", { deal: number })}</h3>}
            <div class="sheets">
              {players.sidesInOrder().map((side) => (
                <SideSheet key={side} deal={deal} side={side} players={players} />
              ))}
            </div>
          </div>
        ) : (
          <p class="hint">{_("These are the points so far. The full count follows when the deal has ended.")}</p>
        )}
      </div>
      <div class="row actions">
        {deal && (
          <Link class="button" id="review" to={`review/${client.id}/${number}`} before={leave}>
            {_("Review")}
          </Link>
        )}
        {!ended && <CloseButton look="primary">{_("Back to the game")}</CloseButton>}
        {ended && !isLast && (
          <Button look="primary" id="next-deal" onClick={() => ended.goOn(true)}>
            {_("Next deal")}
          </Button>
        )}
        {isLast && data.inn_round && (
          <Link class="button primary" id="to-slate" to="inn" before={leave}>
            {_("To the slate")}
          </Link>
        )}
        {isLast && isOwnMatch && (
          <Link class="button" to="" before={leave}>
            {_("Start page")}
          </Link>
        )}
        {isLast && data.group && <NextMatch client={client} group={data.group.id} />}
        {isLast && isOwnMatch && <RematchButton client={client} />}
      </div>
    </Dialog>
  );
}

function RematchButton({ client }: { client: TableClient }) {
  const { seat, rematch } = client.view;
  if (seat === null && !rematch) return null;
  return (
    <Button look="primary" id="rematch" onClick={() => goToRematch(client)}>
      {seat === null ? _("Watch the rematch") : rematch ? _("Join the rematch") : _("Rematch")}
    </Button>
  );
}

function titleOf({ deal, number }: Scored, view: TableView, players: Players) {
  if (!deal) return _("Score");
  if (!isFinal(view, number)) return _("Score of deal {deal}", { deal: number });
  if (view.winner === null) return _("A draw");
  const pairs = players.playInPairs;
  if (players.me !== null && view.winner === players.nearSide)
    return pairs ? _("You and your partner win!") : _("You win!");
  const [name, partner] = players.namesOn(view.winner);
  return pairs ? _("{name} and {partner} win", { name, partner }) : _("{name} wins", { name });
}
