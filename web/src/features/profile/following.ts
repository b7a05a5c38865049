import { computed, effect, untracked } from "@preact/signals";
import { token } from "../../app/identity";
import { STATIC_SITE } from "../../app/place";
import { path } from "../../app/router";
import { serverAway } from "../../backend/games";
import { mayHaveGames } from "../../backend/local/loading";
import { solvedDays, syncDays } from "../../backend/people/days";

/** Keep the server and this browser in step on what follows a player between devices. */
export function startFollowing(): void {
  if (STATIC_SITE) return;
  const showsStreak = computed(() => /^\/(me$|puzzles|$)/.test(path.value));
  const solved = computed(() => solvedDays.value.length);
  // The days stay in this browser, so after a failure the next occasion sends them.
  const sync = () => void (showsStreak.peek() && !document.hidden && syncDays().catch(() => {}));
  effect(() => {
    [showsStreak.value, solved.value, token.value];
    if (!serverAway.value) untracked(sync);
  });
  for (const event of ["online", "visibilitychange"]) addEventListener(event, sync);

  let started = false;
  effect(() => {
    if (!mayHaveGames.value || serverAway.value || started) return;
    started = true;
    import("../../backend/people/history").then(
      ({ startSendingGames }) => startSendingGames(),
      () => (started = false),
    );
  });
}
