// How the inn's pages name people, points and prizes.

import { _, decimal } from "../../lib/i18n";
import { preferences } from "../../lib/preferences";
import type { ShelfPlace } from "../../lib/types";
import { Likeness, Portrait } from "../../people/pictures";

export const YOU = "you";

export const nameOf = (name: string) => (name === YOU ? _("You") : name);

export const signed = (points: number) => decimal(points, 0, true).replace("-", "−");

export function Guest({ name }: { name: string }) {
  const own = preferences.value;
  return name === YOU ? <Likeness name={own.name ?? ""} portrait={own.portrait} /> : <Portrait name={name} />;
}

export const prizeTitles = (): Record<ShelfPlace["prize"], string> => ({
  state_cup: _("The state champion's cup"),
  district_cup: _("The district's cup"),
  village_cup: _("The village's cup"),
  ham: _("A smoked ham"),
  goose: _("A goose"),
  bottle: _("A bottle of Köm"),
  sausage: _("A sausage"),
  cabbage: _("A cabbage"),
  marzipan: _("A marzipan pig"),
});
