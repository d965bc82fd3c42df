// A match on its table, with the bar above it and the buttons beside the reader's seat.

import { createPortal } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Back, useTitle } from "../../frame/page";
import { el } from "../../lib/dom";
import { _, isolated } from "../../lib/i18n";
import type { PlayPage } from "../../lib/types";
import { Message } from "../../live/message-bar";
import { SideWatch } from "../../live/side-watch";
import type { TableClient } from "../../live/table-client";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/icon";
import { late } from "../../parts/late";
import { Link } from "../../parts/link";
import { Recap } from "../../table/recap";
import type { Table } from "../../table/table";
import { TableView } from "../../table/table-view";
import { Count, Hint } from "./aids";
import { Introductions } from "./characters";
import { pageAbove } from "./labels";
import { Menu, Mute } from "./menu";
import { useOtherTables } from "./other-tables";
import type { Playback } from "./playback";
import { goToRematch } from "./rematch";
import { Score } from "./score";
import { PlayHere, TakeBack, Talk } from "./seat-buttons";
import { foreignHandNote } from "./seat-messages";
import { useStayingAwake } from "./staying-awake";

const Company = late(() => import("./company/company").then((it) => it.Company));

export interface MatchProps {
  client: TableClient;
  data: PlayPage;
  playback: Playback;
  table: Table;
}

export function Match(props: MatchProps) {
  const { client, playback, table } = props;
  const { turn, rematch } = client.view;
  const [left, right] = useMemo(() => [el("div", { class: "drawn" }), el("div", { class: "drawn" })], []);
  const isOurs = turn !== null && client.seats.includes(turn);
  useTitle(isOurs ? _("Your turn") : isolated(props.data.group?.name ?? ""));
  useStayingAwake(client.view, isOurs);
  useOtherTables(props);
  useLayoutEffect(() => {
    table.addRecap(new Recap());
    table.addSeatButtons([left], [right]);
    playback.start();
  }, [table, playback, left, right]);
  return (
    <>
      <TableView table={table} class="match">
        <h1 class="unseen" tabIndex={-1}>
          Zwicker
        </h1>
        <header class="bar">
          {/* By turns, people come from the start page, where the next table waits. */}
          <Back to={client.view.days_a_move ? "" : pageAbove(props.data)} />
          <div class="standing" />
          <Mute id="mute" />
          <Link class="icon" to={`rules?table=${client.id}`}>
            <Icon name="question" />
            <span>{_("Rules")}</span>
          </Link>
          <Menu {...props} />
        </header>
        <p class="hand-note" id="foreign-hand" role="status">
          {foreignHandNote(client)}
        </p>
      </TableView>
      {createPortal(
        <>
          <Count {...props} />
          {!props.data.inn_round && <TakeBack client={client} />}
        </>,
        left,
      )}
      {createPortal(
        <>
          <Hint {...props} />
          <Talk client={client} />
          <PlayHere client={client} />
        </>,
        right,
      )}
      <Score {...props} />
      {client.hasCompany && !props.data.is_alone && <Company {...props} />}
      <Introductions table={table} />
      {/* Whoever lingers on the last score is not away from the rematch. */}
      {rematch && client.seats.length > 0 && <SideWatch table={rematch} onReturn={() => goToRematch(client)} />}
      {playback.isReplaying && (
        <Message text={_("This is a replay.")}>
          <Button onClick={() => playback.endReplay()}>{_("To the present")}</Button>
        </Message>
      )}
    </>
  );
}
