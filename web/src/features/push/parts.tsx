/** What other screens drop in. Each fetches its code when it is needed. */

import { computed, effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { STATIC_SITE } from "../../app/place";
import { path } from "../../app/router";
import { knownGames } from "../../backend/games";
import type { Snapshot } from "../../backend/generated/types";
import { quietly } from "../../ui/loading/quietly";
import { note, pushChoice, unwatch, watched, watchingOn } from "./state";

const elsewhere = computed(
  () => watchingOn.value && watched.value.some((it) => path.value !== `/t/${it.table}`),
);

export const PushSwitch = quietly(async () => (await import("./Consent")).PushSwitch);
export const PushOffer = quietly(
  async () => (await import("./Consent")).PushOffer,
  () => !STATIC_SITE && pushChoice.value === null,
);
export const TurnNotice = quietly(
  async () => (await import("./TurnNotice")).TurnNotice,
  () => !STATIC_SITE && elsewhere.value,
);

const withPeople = ({ players, held }: Pick<Snapshot, "players" | "held">) =>
  held.length > 0 && players.some((player, place) => !player.bot && !held.includes(place));

/** At a day a move, once the player has nothing to do but wait. */
export function TurnOffer({ snapshot }: { snapshot: Snapshot }) {
  const { clock, view } = snapshot;
  const waits = !view || (!view.over && view.turn !== view.seat);
  return clock === 86400 && waits && withPeople(snapshot) ? <PushOffer reason="turn" /> : null;
}

/** The table on screen is watched once it is left, and its turns so far are no news. */
export function useWatched(snapshot: Snapshot | null): void {
  useEffect(() => {
    if (!snapshot) return;
    const { table, phase, view } = snapshot;
    if (phase === "over" || phase === "closed" || !withPeople(snapshot)) return unwatch(table);
    const moves = view?.moves.length;
    const look = () =>
      note(table, { lively: true, rung: moves, ...(!document.hidden && { seen: moves }) });
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [snapshot]);
}

export function startAlerts(): void {
  if (STATIC_SITE) return;
  // Home's list may have games that were begun on another device.
  effect(() => {
    for (const game of knownGames.value.running)
      if (!game.onDevice && withPeople(game)) untracked(() => note(game.table));
  });
  effect(() => {
    if (pushChoice.value === "on" || pushChoice.value === "leaving")
      import("./upkeep").catch(() => undefined);
  });
}
