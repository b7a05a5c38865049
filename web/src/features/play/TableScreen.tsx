import { useEffect, useMemo } from "preact/hooks";
import { common } from "../../app/words";
import { LiveTable } from "../../backend/remote/live";
import { Loading, Trouble } from "../../ui/page/Page";
import { Lobby } from "../lobby/Lobby";
import { words } from "../lobby/words";
import { Game } from "./Game";

/** A table's address: its lobby until the seats are full, then its game. */
export function TableScreen({ id }: { id: string }) {
  const live = useMemo(() => new LiveTable(id), [id]);
  useEffect(() => () => live.close(), [live]);
  const snapshot = live.snapshot.value;
  if (live.missing.value) return <Trouble message={live.missing.value} />;
  if (!snapshot) return <Loading text={live.online.value ? common.loading : common.reconnecting} />;
  if (snapshot.phase === "closed") return <Trouble message={words.closed} />;
  if (!snapshot.view) return <Lobby live={live} snapshot={snapshot} />;
  return <Game live={live} snapshot={snapshot} view={snapshot.view} />;
}
