/** Keeps the player's place in the queue from any screen, and learns what became of it. */

import { signal } from "@preact/signals";
import { type BackendError, isPassing } from "../../backend/errors";
import { queue } from "../../backend/people/queue";
import { pause } from "../../backend/persist";
import { type Search, search } from "./search";

const ASK_MS = 2000;
/** A page that did nothing for this long was closed or asleep, and its player may be elsewhere. */
const ASLEEP_MS = 45_000;

/** The passing failure that is being waited out. */
export const delay = signal<BackendError | null>(null);

let running = false;
let wake = () => {};

export function startSearch(name: string): void {
  if (search.peek()?.step === "waiting") return;
  search.value = { step: "waiting", name, since: Date.now(), at: Date.now() };
  void keepSearching();
}

export function stopSearch(): void {
  if (search.peek()?.step !== "waiting") return;
  search.value = { step: "leaving", asleep: false };
  void keepSearching();
}

const isOpen = (it: Search | null): it is Search =>
  it !== null && it.step !== "stopped" && it.step !== "refused";

/** One request at a time, so that a cancel can't overtake the asking that it cancels. */
export async function keepSearching(): Promise<void> {
  if (running) return wake();
  running = true;
  for (let now = search.peek(); isOpen(now); now = search.peek()) {
    let wait = ASK_MS;
    try {
      await advance(now);
      delay.value = null;
    } catch (error) {
      if (isPassing(error)) wait = Math.max(wait, error.waitMs);
      else search.value = { step: "refused", message: (error as Error).message };
      delay.value = isPassing(error) ? error : null;
    }
    if (search.peek()?.step === now.step)
      await Promise.race([pause(wait), new Promise<void>((done) => (wake = done))]);
  }
  running = false;
}

async function advance(now: Search): Promise<void> {
  if (now.step === "waiting") await ask(now);
  else if (now.step === "leaving") await leave(now.asleep);
  else if (now.step === "matched") await checkMatch(now.table);
}

async function ask(now: Search & { step: "waiting" }): Promise<void> {
  if (Date.now() - now.at > ASLEEP_MS) {
    search.value = { step: "leaving", asleep: true };
    return;
  }
  search.value = { ...now, at: Date.now() };
  const { table } = await queue.ask(now.name);
  const step = search.peek()?.step;
  if (table && (step === "waiting" || step === "leaving"))
    search.value = { step: "matched", table, late: step === "leaving" };
  // Another tab cancelled meanwhile, and this request may have arrived after its.
  else if (!table && !isOpen(search.peek())) search.value = { step: "leaving", asleep: false };
}

async function leave(asleep: boolean): Promise<void> {
  const { table } = await queue.leave();
  if (search.peek()?.step !== "leaving") return;
  if (table) search.value = { step: "matched", table, late: !asleep };
  else search.value = asleep ? { step: "stopped", why: "asleep" } : null;
}

async function checkMatch(table: string): Promise<void> {
  const state = await queue.state();
  const now = search.peek();
  if (state.table !== table && now?.step === "matched" && now.table === table)
    search.value = { step: "stopped", why: "ended" };
}
