// The reader's prizes, their best moments, and the regulars who know them.

import "./shelf.css";
import { Page } from "../../frame/page";
import type { PageProps } from "../../frame/pages";
import { useFreshData } from "../../lib/hooks";
import { _, dateFormat, ngettext } from "../../lib/i18n";
import type { ShelfPage as Shelf, ShelfPlace } from "../../lib/types";
import { words } from "../../lib/words";
import { classes } from "../../parts/controls";
import { Portrait } from "../../people/pictures";
import { PrizePicture } from "./prizes";
import { prizeTitles, signed } from "./words";

const dated = (when: number) => dateFormat({ dateStyle: "long" }).format(when * 1000);

export default function ShelfPage({ data }: PageProps<"shelf">) {
  const { evenings, places, regulars } = data;
  useFreshData();
  const lead = evenings
    ? ngettext("After {n} prize evening", "After {n} prize evenings", evenings)
    : _("Your first prize evening will put something on it.");
  const moments = momentsOf(data);
  return (
    <Page title={_("My shelf")} lead={lead} section="play" back="inn" class="shelf-page">
      <div class="columns">
        <ul class="boards">
          {places.map((place) => (
            <Place key={place.prize} {...place} />
          ))}
        </ul>
        {moments.length > 0 && (
          <section class="paper stack" id="moments">
            <h2>{_("Best moments")}</h2>
            {moments.map(([figure, text, when]) => (
              <p key={text}>
                <b>{figure}</b>
                <span>
                  {text} <small>{dated(when)}</small>
                </span>
              </p>
            ))}
          </section>
        )}
      </div>
      {regulars.length > 0 && (
        <section class="paper stack" id="regulars">
          <h2>{_("They know you from prize evenings")}</h2>
          <ul class="columns">
            {regulars.map(({ name, together, against }) => (
              <li key={name}>
                <Portrait name={name} mood={together > against ? "pleased" : "calm"} />
                <p>
                  <b>{name}</b>
                  <span>{meetings(together, against)}</span>
                  <small>{words.characters[name]}</small>
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

const Place = ({ prize, count, latest }: ShelfPlace) => (
  <li class={classes(!count && "unwon")} data-prize={prize}>
    <div>
      <PrizePicture prize={prize} />
      {count > 1 && <strong>{count}×</strong>}
    </div>
    <p>
      {prizeTitles()[prize]}{" "}
      <small>{latest === null ? _("Not won yet") : dateFormat({ dateStyle: "medium" }).format(latest * 1000)}</small>
    </p>
  </li>
);

const meetings = (together: number, against: number) =>
  [
    together > 0 && ngettext("{n} round with you", "{n} rounds with you", together),
    against > 0 && ngettext("{n} round against you", "{n} rounds against you", against),
  ]
    .filter(Boolean)
    .join(", ");

function momentsOf({ best_evening: evening, best_round: round, most_zwicks: sweep }: Shelf) {
  const moments: [string, string, number][] = [];
  if (evening) moments.push([signed(evening.points), _("Your best evening"), evening.when]);
  if (round)
    moments.push([signed(round.points), _("Your best round, with {name}", { name: round.partner }), round.when]);
  if (sweep) moments.push([String(sweep.zwicks), _("Your most Zwicks in one round"), sweep.when]);
  return moments;
}
