import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { common } from "../../app/words";
import { backend } from "../../backend";
import { lazy } from "../../ui/loading/lazy";
import { Loading, Trouble } from "../../ui/page/Page";
import { Game } from "./Game";
import { words } from "./words";

const Lobby = lazy(async () => (await import("../lobby/Lobby")).Lobby);

/** A table's address: its lobby until the seats are full, then its game. */
export function TableScreen({ id }: { id: string }) {
  const tries = useSignal(0);
  const live = useMemo(() => backend.table(id), [id, tries.value]);
  useEffect(() => () => live.close(), [live]);
  const snapshot = live.snapshot.value;
  if (live.missing.value)
    return <Trouble message={live.missing.value} onRetry={() => tries.value++} />;
  if (!snapshot)
    return live.online.value ? <Loading /> : <Loading text={common.reconnecting} stalled />;
  if (snapshot.phase === "closed") return <Trouble message={words.closed} />;
  if (!snapshot.view) return <Lobby live={live} snapshot={snapshot} />;
  return <Game live={live} snapshot={snapshot} view={snapshot.view} />;
}
