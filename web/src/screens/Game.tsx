import { useMemo } from "preact/hooks";
import type { LiveTable } from "../api/live";
import { serverNotebook } from "../api/notes";
import type { SeatView, Snapshot } from "../api/types.gen";
import { Alert, useAction } from "../components/action";
import { isolate } from "../i18n/bilingual";
import { common } from "../i18n/common";
import { endWords } from "../i18n/table";
import { go } from "../state/router";
import { Board } from "../table/Board";
import { Menu } from "../table/Menu";
import { playerNames, sitters } from "../table/seats";

interface Props {
  live: LiveTable;
  snapshot: Snapshot;
  view: SeatView;
}

/** A game on the server, drawn on the board. */
export function Game({ live, snapshot, view }: Props) {
  const { seat } = view;
  const notebook = useMemo(() => (seat === null ? null : serverNotebook(live, seat)), [live, seat]);
  const resign = snapshot.options?.resign ? () => live.play({ resign: true }) : undefined;
  return (
    <Board
      scene={{ view, sitters: sitters(snapshot), length: snapshot.code_length }}
      options={snapshot.options}
      notebook={notebook}
      sending={live.pending.value?.number === view.moves.length}
      onMove={(move) => live.play(move)}
      tools={<Menu onResign={resign} />}
      notices={
        <>
          {!live.online.value && (
            <p class="notice" role="status">
              {common.reconnecting}
            </p>
          )}
          <Alert message={live.refusal.value} />
        </>
      }
      afterwards={<Afterwards live={live} snapshot={snapshot} />}
    />
  );
}

function Afterwards({ live, snapshot }: Omit<Props, "view">) {
  const { run, busy, error } = useAction();
  const { you, rematch_by: offerer, players } = snapshot;
  const rematch = async () => go(`/t/${(await live.call<Snapshot>("POST", "rematch")).table}`);
  return (
    <>
      {you !== null && offerer !== null && offerer !== you && (
        <p class="notice" role="status">
          {endWords.wantsRematch(isolate(playerNames(players)[offerer] ?? ""))}
        </p>
      )}
      <Alert message={error} />
      <div class="buttons">
        {you !== null && (
          <button
            type="button"
            class="button primary"
            aria-busy={busy}
            onClick={() => run(rematch)}
          >
            {endWords.rematch}
          </button>
        )}
        <a class="button" href="/">
          {common.home}
        </a>
      </div>
    </>
  );
}
