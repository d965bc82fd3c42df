import type { PageProps } from "../../frame/pages";
import { go } from "../../frame/router";
import { _ } from "../../lib/i18n";
import { Puzzle } from "../exercise/exercise";
import { difficultyText } from "./difficulty";

export default function PuzzlePage({ data }: PageProps<"puzzle">) {
  const footnote = data.has_other_rules && _("Other rules apply here: {rules}", { rules: data.rules.title });
  const subtitle = difficultyText(data.difficulty, data.hardest);
  const onward = { label: _("Next puzzle"), act: () => go(data.next) };
  return <Puzzle kind="puzzle" data={data} subtitle={subtitle} footnote={footnote} onward={onward} />;
}
