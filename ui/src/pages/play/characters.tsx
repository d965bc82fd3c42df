// The characters at a live table: what they say, and who they are.

import { useLayoutEffect, useState } from "preact/hooks";
import { el } from "../../lib/dom";
import { _ } from "../../lib/i18n";
import { preferences } from "../../lib/preferences";
import type { Reaction, Seat } from "../../lib/types";
import { words } from "../../lib/words";
import { ClosingRow, Dialog } from "../../parts/dialog";
import { Portrait } from "../../people/pictures";
import type { Table } from "../../table/table";

/** Each phrase in Low German, and what it means. */
const PHRASES: Record<NonNullable<Reaction["phrase"]>, [string, string]> = {
  hello: ["Moin, moin!", _("Hello!")],
  lets_go: ["Denn man to!", _("Off we go, then!")],
  all_mine: ["Allens mien!", _("All mine!")],
  as_it_should_be: ["So mutt dat!", _("That's the way!")],
  going_well: ["Dat löppt!", _("It's going well!")],
  taking_that: ["Dat nehm ik mit.", _("I'll have that.")],
  it_worked: ["Dat hett klappt.", _("That worked.")],
  many_thanks: ["Velen Dank ok!", _("Many thanks!")],
  no_offence: ["Nix för ungood.", _("No hard feelings.")],
  for_you: ["Dat is för di.", _("That's for you.")],
  well_done: ["Good maakt!", _("Well done!")],
  very_nice: ["Fein, fein!", _("Very nice!")],
  goodness: ["Dunnerslag!", _("Good heavens!")],
  dear_me: ["Ach du leve Tiet!", _("Dear me!")],
  not_bad: ["Nich slecht.", _("Not bad.")],
  that_was_mine: ["Dat weer mien!", _("That was mine!")],
  bother: ["So'n Schiet!", _("Oh, bother!")],
  needs_must: ["Wat mutt, dat mutt.", _("Needs must.")],
  clean_table: ["Reinen Disch!", _("A clean table!")],
  there_we_go: ["Süh, dor is dat.", _("There it is.")],
  thats_how: ["Du kannst dat!", _("You know how!")],
  good_partner: ["Op di is Verlaat.", _("I can count on you.")],
  oh_no: ["Dat deit weh.", _("That hurts.")],
  you_rascal: ["Du Spitzboov!", _("You rascal!")],
  fine_catch: ["Goden Fang!", _("A good catch!")],
  all_gone: ["Allens weg!", _("All gone!")],
};

/** Shows the reactions to the move that has just been shown. */
export function react(table: Table, reactions: Reaction[]) {
  for (const { seat, mood, phrase } of reactions) {
    table.seats.showMood(seat, mood);
    if (!phrase || preferences.peek().remarks === false) continue;
    const [lowGerman, meaning] = PHRASES[phrase];
    const beneath = preferences.peek().meanings === false ? [] : [" ", el("small", {}, meaning)];
    table.showRemark(seat, el("i", { lang: "nds" }, lowGerman), ...beneath);
  }
}

/** A tap on a character's portrait says who that is. */
export function Introductions({ table }: { table: Table }) {
  const [met, meet] = useState<Seat | null>(null);
  useLayoutEffect(() => {
    table.seats.onMeet = (seat) => meet(table.players.seats[seat]);
  }, [table]);
  if (!met?.character) return null;
  return (
    <Dialog title={met.character} onClose={() => meet(null)}>
      <div class="introduction">
        <Portrait name={met.character} mood="pleased" />
        <div>
          <h3>{words.levels[met.bot ?? ""]}</h3>
          <p>{words.characters[met.character]}</p>
        </div>
      </div>
      <ClosingRow>{_("Back to the game")}</ClosingRow>
    </Dialog>
  );
}
