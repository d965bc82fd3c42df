// A member's result in the deal of the day, in words.

import { _ } from "../../lib/i18n";
import type { DayOutcome } from "../../lib/types";
import { helpMark } from "../progress/help";

/** How many days a group's page shows. */
export const DAYS_RANKED = 7;

/** How a try differs from a plain one. It is empty for most. */
export const dayMarks = ({ help, is_late: isLate }: Pick<DayOutcome, "help" | "is_late">) =>
  [isLate && _("Played later"), helpMark(help), help.includes("taken_over") && _("Partly played by somebody else")]
    .filter(Boolean)
    .join(" · ");

/** It is empty for a result that is ranked. */
export const whyUnranked = (outcome: DayOutcome) =>
  outcome.has_moves ? dayMarks(outcome) : _("Played with an earlier version");
