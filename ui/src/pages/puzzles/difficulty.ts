import { _ } from "../../lib/i18n";

export const difficultyText = (number: number, count: number) => _("Difficulty {number} of {count}", { number, count });
