import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isolate } from "../../../app/bilingual";
import { common } from "../../../app/words";
import { isPassing } from "../../../backend/errors";
import type { MyGames } from "../../../backend/generated/types";
import { hostOf } from "../../../backend/outbox/hosts";
import { playerNames } from "../../../board/seats";
import { words } from "../words";
import { forget, waitingAt } from "./memory";

/** On Home: a table that has gone from the list because its host freed this player's seat. */
export function Removals({ games }: { games?: MyGames }) {
  const hosts = useSignal<Record<string, string>>({});
  // A list from an earlier visit lacks the newest tables, and asking for one counts as being there.
  const earlier = useRef(games);
  useEffect(() => {
    if (!games || games === earlier.current) return;
    const listed = [...games.running, ...games.finished].map((game) => game.table);
    for (const table of waitingAt.peek().filter((it) => !listed.includes(it) && !hosts.peek()[it]))
      hostOf()
        .snapshot(table, null)
        .then(
          ({ departure, players, host }) => {
            if (departure !== "removed") return forget(waitingAt, table);
            hosts.value = { ...hosts.peek(), [table]: playerNames(players)[host] ?? "" };
          },
          (error) => isPassing(error) || forget(waitingAt, table),
        );
  }, [games]);
  return (
    <>
      {waitingAt.value
        .filter((table) => table in hosts.value)
        .map((table) => (
          <p key={table} class="notice with-button" role="status">
            <span>{words.removedBy(isolate(hosts.value[table] ?? ""))}</span>
            <button type="button" class="plain" onClick={() => forget(waitingAt, table)}>
              {common.close}
            </button>
          </p>
        ))}
    </>
  );
}
