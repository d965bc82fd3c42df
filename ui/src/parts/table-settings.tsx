// The settings of how a table looks and moves, in the settings and in a table's menu. Each takes effect at once.

import { _ } from "../lib/i18n";
import { preferences, remember } from "../lib/preferences";
import { Check, Select } from "./fields";

export function TableSettings() {
  const {
    pace = "normal",
    deck = "zwicker",
    four_colours = false,
    remarks = true,
    meanings = true,
  } = preferences.value;
  const paces = [
    ["slow", _("Leisurely")],
    ["normal", _("Normal")],
    ["fast", _("Brisk")],
    ["instant", _("No pauses")],
  ] as const;
  const decks = [
    ["zwicker", _("Large and clear")],
    ["traditional", _("Traditional")],
  ] as const;
  return (
    <>
      <Select label={_("Pace")} name="pace" options={paces} value={pace} onChange={(pace) => remember({ pace })} />
      <Select label={_("Cards")} name="deck" options={decks} value={deck} onChange={(deck) => remember({ deck })} />
      <Check
        label={_("Four-colour suits")}
        name="four_colours"
        value={four_colours}
        onChange={(four_colours) => remember({ four_colours })}
      />
      <Check
        label={_("The characters make remarks")}
        name="remarks"
        value={remarks}
        onChange={(remarks) => remember({ remarks })}
      />
      {remarks && (
        <Check
          label={_("Show what the Low German means")}
          name="meanings"
          value={meanings}
          onChange={(meanings) => remember({ meanings })}
        />
      )}
    </>
  );
}
