// The reader's next table, and what its people say.

import { go } from "../../frame/router";
import { call } from "../../lib/api";
import { _ } from "../../lib/i18n";
import { preferences } from "../../lib/preferences";
import type { InnSitter, ComingRound as Round } from "../../lib/types";
import { words } from "../../lib/words";
import { Button } from "../../parts/controls";
import { Portrait } from "../../people/pictures";

export function ComingRound({ evening, round, rounds }: { evening: string; round: Round; rounds: number }) {
  const { number, company, has_begun: hasBegun } = round;
  const [left, partner, right] = company;
  async function sitDown() {
    const table = call("sit_down_at_inn", { evening, number });
    // There is none if another tab or device has played this round.
    await go(table.then((it) => (it ? `t/${it.id}` : "inn")));
  }
  return (
    <section class="paper stack" id="coming">
      <h2>{_("Round {number} of {rounds}", { number, rounds })}</h2>
      <ul class="sitters">
        <Sitter {...partner} part={_("Your partner")} />
        <Sitter {...left} part={_("Opponent")} />
        <Sitter {...right} part={_("Opponent")} />
      </ul>
      <Button look="primary" id="sit-down" onClick={sitDown}>
        {hasBegun ? _("Back to your table") : _("Sit down")}
      </Button>
      {number === 1 && (
        <p class="hint">{_("There are no hints, and a card that is down stays down. You can leave at any card.")}</p>
      )}
    </section>
  );
}

function Sitter({ name, level, says, part }: InnSitter & { part: string }) {
  const { remarks = true, meanings = true } = preferences.value;
  return (
    <li>
      <Portrait name={name} mood={says ? "pleased" : "calm"} />
      <p>
        <b>{name}</b>
        <small>{`${part} · ${words.levels[level]}`}</small>
      </p>
      {says && remarks && (
        <p class="says">
          <i lang="nds">{says.low_german}</i> {meanings && <small>{says.meaning}</small>}
        </p>
      )}
    </li>
  );
}
