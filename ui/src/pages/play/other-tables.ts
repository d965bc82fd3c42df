// At a prize evening, the other tables play while the reader watches the moves of their own.

import { useEffect } from "preact/hooks";
import { call } from "../../lib/api";
import type { MatchProps } from "./match";

const LOOK_AGAIN_MS = 100;

/** A device's one worker must be free for the table's own bots, and for the reader's taps. */
export function useOtherTables({ client, data, playback }: MatchProps) {
  useEffect(() => {
    if (!data.inn_round || !client.seats.length) return;
    let isLeft = false;
    async function keepUp() {
      while (!isLeft) {
        const { turn, seat, over, history } = client.view;
        const isWatching = over || (turn === seat && playback.shown.length < history.length);
        if (!isWatching) await new Promise((on) => setTimeout(on, LOOK_AGAIN_MS));
        else if ((await call("play_other_tables", undefined, { isOptional: true })).are_done) return;
      }
    }
    // The inn's page plays whatever is left, and tells of any trouble.
    keepUp().catch(() => {});
    return () => (isLeft = true);
  }, [client, playback, data.inn_round, client.seats.length]);
}
