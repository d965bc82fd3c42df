// Two members' play of one deal of the day.

import type { PageProps } from "../../frame/pages";
import { go } from "../../frame/router";
import { _ } from "../../lib/i18n";
import { Select } from "../../parts/fields";
import { dayInWords } from "../play/labels";
import { TwoTables } from "../review/two-tables";
import { whyUnranked } from "./day-outcome";

export default function SideBySidePage({ data }: PageProps<"side_by_side">) {
  const { group, date, outcomes, others } = data;
  const title = _("Deal of the day, {date}", { date: dayInWords(date) });
  return (
    <TwoTables data={data} title={title} back={`g/${group}?day=${date}`} notes={outcomes.map(whyUnranked)}>
      {others.length > 1 && (
        <Select
          label={_("Compare with")}
          options={others.map(({ id, name }) => [id, name] as const)}
          value={outcomes[1].member}
          onChange={(id) => go(`g/${group}/day/${date}/${id}`, { replace: true })}
        />
      )}
    </TwoTables>
  );
}
