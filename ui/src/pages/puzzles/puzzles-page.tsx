// The player's next puzzle, the day's, and the next of each kind.

import type { ComponentChildren } from "preact";
import { Page } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { useFreshData } from "../../lib/hooks";
import { _, ngettext } from "../../lib/i18n";
import type { Offer } from "../../lib/types";
import { Link } from "../../parts/link";
import { localDate } from "../../parts/local-date";
import { Scene } from "../learn/scene";
import { difficultyText } from "./difficulty";
import "./puzzles.css";

export default function PuzzlesPage({ data: { next, daily: days, kinds, hardest, query } }: PageProps<"puzzles">) {
  const daily = days.find(({ date }) => date === localDate()) ?? days[1];
  useFreshData(); // The page may have been left open overnight.
  const about: Record<string, string> = {
    zwick: _("One card takes everything on the table. Which one?"),
    richest: _("There is much to take. What brings the most points?"),
    ending: _("The last cards lie open. Play them so that you win."),
  };
  return (
    <Page title={_("Puzzles")} section="learn" query={query} class="puzzles-page">
      <div class="offers">
        <Pictured id="next" scene="kitchen" heading={_("Your next puzzle")} offer={next} hardest={hardest}>
          <span class="button primary">{_("Solve it")}</span>
        </Pictured>
        <Pictured id="daily" scene="harbour" heading={_("Puzzle of the day")} offer={daily} hardest={hardest}>
          <span class="button">{daily.solved ? `✓ ${_("Solved")}` : _("Solve it")}</span>
        </Pictured>
      </div>
      <h2>{_("Or keep to one kind")}</h2>
      <div class="kinds">
        {kinds.map(({ key, address, title, difficulty, solved }) => (
          <Link key={key} class={`paper kind of-${key}`} to={address}>
            <h3>{title}</h3>
            <p class="hint">{about[key]}</p>
            <p class="facts">
              <span>{difficultyText(difficulty, hardest)}</span>
              {solved > 0 && <span class="solved">{ngettext("{n} puzzle solved", "{n} puzzles solved", solved)}</span>}
            </p>
          </Link>
        ))}
      </div>
    </Page>
  );
}

interface PicturedProps {
  id: string;
  scene: string;
  heading: string;
  offer: Offer;
  hardest: number;
  children: ComponentChildren;
}

const Pictured = ({ id, scene, heading, offer, hardest, children }: PicturedProps) => (
  <Link class="paper offer" id={id} to={offer.address}>
    <Scene name={scene} cards={offer.hand} />
    <div>
      <h2>{heading}</h2>
      <p class="facts">
        <span class="title">{offer.title}</span>
        <span>{difficultyText(offer.difficulty, hardest)}</span>
      </p>
      {children}
    </div>
  </Link>
);
