import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { common } from "../../app/words";
import { backend } from "../../backend";
import type { TableSession } from "../../backend/backend";
import { lazy } from "../../ui/loading/lazy";
import { Loading, Trouble } from "../../ui/page/Page";
import { useWatched } from "../push/parts";
import { Game } from "./Game";
import { Closed } from "./rematch/Rematch";
import { useSeatRemembered } from "./seats/Unseated";

const CalledOff = lazy(async () => (await import("../find/Rated")).CalledOff);
const Lobby = lazy(async () => (await import("../lobby/Lobby")).Lobby);

/** A table's address: its lobby until the seats are full, then its game. */
export function TableScreen({ id }: { id: string }) {
  const tries = useSignal(0);
  const session = useSignal<TableSession | Error | null>(null);
  useLayoutEffect(() => {
    const opening = backend.table(id).catch((error: Error) => error);
    void opening.then((opened) => (session.value = opened));
    return () => void opening.then((opened) => opened instanceof Error || opened.close());
  }, [id, tries.value]);
  const live = session.value;
  useWatched(live instanceof Error ? null : (live?.snapshot.value ?? null));
  useSeatRemembered(live instanceof Error ? null : live?.snapshot.value);
  if (!live) return <Loading />;
  if (live instanceof Error)
    return <Trouble message={live.message} onRetry={() => tries.value++} />;
  const snapshot = live.snapshot.value;
  if (live.missing.value)
    return <Trouble message={live.missing.value} onRetry={() => tries.value++} />;
  if (!snapshot && live.halted.value) return <Loading text={live.halted.value.message} stalled />;
  if (!snapshot)
    return live.online.value ? <Loading /> : <Loading text={common.reconnecting} stalled />;
  if (snapshot.rated && snapshot.phase === "closed") return <CalledOff snapshot={snapshot} />;
  if (snapshot.phase === "closed") return <Closed snapshot={snapshot} />;
  if (!snapshot.view) return <Lobby live={live} snapshot={snapshot} />;
  return <Game live={live} snapshot={snapshot} view={snapshot.view} />;
}
