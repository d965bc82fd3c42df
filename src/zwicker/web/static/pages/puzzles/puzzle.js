// One puzzle. The solution is offered only after a miss.

import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { data, guarded } from "../../lib/page.js";
import { Exercise, onwardButton } from "../exercise/exercise.js";

const showSolution = guarded(() => exercise.showSolution());
const solution = el(
  "button",
  { class: "button solution", hidden: true, onclick: showSolution },
  _("Show the solution"),
);
/** @type {Exercise} */
const exercise = new Exercise({
  missed: () => {
    solution.hidden = false;
  },
  onward: () => [
    onwardButton(_("Once more"), () => location.reload(), false),
    onwardButton(_("Next puzzle"), () => location.assign(data.next)),
  ],
});
exercise.table.addTools([], [solution]);
