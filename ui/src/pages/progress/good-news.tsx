// What My progress opens with: what is getting better, and what has lately gone well.

import { _ } from "../../lib/i18n";
import type { GoodNews as News, Praise } from "../../lib/types";
import { Icon, type IconName } from "../../parts/icon";

const ICONS: Record<Praise["topic"], IconName> = {
  moves: "hint",
  wins: "cup",
  points: "chart",
  zwicks: "count",
  guard: "eye",
  builds: "cards",
};

export const GoodNews = ({ better, well }: News) => (
  <>
    <Praises id="better" title={_("What is getting better")} praises={better} />
    {better.length > 0 && <p class="hint">{_("Only deals of the same kind are compared, and none with hints.")}</p>}
    <Praises id="well" title={_("What is going well")} praises={well} />
  </>
);

function Praises({ id, title, praises }: { id: string; title: string; praises: Praise[] }) {
  if (!praises.length) return null;
  return (
    <div class="praises" id={id}>
      <h2>{title}</h2>
      <ul>
        {praises.map(({ topic, title, text, bars }) => (
          <li key={topic}>
            <span class="medal">
              <Icon name={ICONS[topic]} />
            </span>
            <div>
              <h3>{title}</h3>
              {bars.map(({ figure, length }, isNow) => (
                <p class="bar" key={isNow}>
                  <span>{isNow ? _("Lately") : _("Earlier")}</span>
                  <svg aria-hidden="true">
                    <rect class={isNow ? "now" : ""} width={`${Math.max(2, 100 * length)}%`} height="100%" rx={6} />
                  </svg>
                  <b>{figure}</b>
                </p>
              ))}
              <p class={bars.length ? "hint" : ""}>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
