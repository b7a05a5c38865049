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
  const live = useMemo(() => backend.table(id), [id]);
  useEffect(() => () => live.close(), [live]);
  const snapshot = live.snapshot.value;
  if (live.missing.value) return <Trouble message={live.missing.value} />;
  if (!snapshot) return <Loading text={live.online.value ? common.loading : common.reconnecting} />;
  if (snapshot.phase === "closed") return <Trouble message={words.closed} />;
  if (!snapshot.view) return <Lobby live={live} snapshot={snapshot} />;
  return <Game live={live} snapshot={snapshot} view={snapshot.view} />;
}
