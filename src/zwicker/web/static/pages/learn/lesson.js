// One lesson.

import { _ } from "../../lib/i18n.js";
import { data } from "../../lib/page.js";
import { Exercise, onwardButton } from "../exercise/exercise.js";
import { playGuidedDeal } from "./guided.js";

new Exercise({
  onward: () => [
    data.next
      ? onwardButton(_("Next lesson"), () => location.assign(data.next))
      : onwardButton(_("Play a guided deal"), playGuidedDeal),
  ],
  // The first lesson also teaches the taps.
  prompt: ({ joinable }, piles) => {
    if (!data.is_first) return null;
    return joinable.length && !piles.length ? _("Now tap a card on the table.") : _("The button makes the move.");
  },
});
