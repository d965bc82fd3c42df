import type { PageProps } from "../../frame/pages";
import { _ } from "../../lib/i18n";
import { TwoTables } from "../review/two-tables";

export default function SameCardsPage({ data }: PageProps<"same_cards">) {
  const { round } = data;
  return <TwoTables data={data} title={_("Prize evening, round {round}", { round })} back={`inn?round=${round}`} />;
}
