/** A static site has no other way to play, so there an operation waits for the download. */

import { computed, effect, signal } from "@preact/signals";
import { engineState } from "../../offline/engine";

const accepted = signal(false);
const waiting = signal<((granted: boolean) => void)[]>([]);

/** Whether a worker may start. Where nothing can be stored, each start is a download. */
export const engineAtHand = computed(() => engineState.value.kind === "ready" || accepted.value);

/** Whether the player has asked for something that needs the engine, which isn't there. */
export const engineWanted = computed(() => waiting.value.length > 0);

/** Gives false if the player declines. */
export async function wantEngine(): Promise<boolean> {
  if (engineAtHand.peek()) return true;
  return new Promise((answer) => (waiting.value = [...waiting.peek(), answer]));
}

/** Read the engine from the network, in a browser that can't store it. */
export function acceptEngine(): void {
  accepted.value = true;
}

export const declineEngine = (): void => answerAll(false);

function answerAll(granted: boolean): void {
  for (const answer of waiting.peek()) answer(granted);
  waiting.value = [];
}

effect(() => {
  if (engineAtHand.value) answerAll(true);
});
