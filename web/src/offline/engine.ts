/** The engine download as the player sees it. Tabs share the wish and the progress. */

import { ENGINE } from "virtual:engine";
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { stored } from "../app/stored";
import { pause } from "../backend/persist";
import { DownloadError } from "./download";
import { deleteEngine, ENGINE_STORE, storeEngine, TOTAL_BYTES, takeStock } from "./files";
import { canKeepPage, findObstacle, type Obstacle } from "./support";
import { keepPage, lookForUpdate, pageKept, watchUpdates } from "./updates";

export { updateState } from "./updates";

/** With `gone`, the browser has deleted the files, or the site no longer has them. */
type Failure = "quota" | "damaged" | "gone";

export type EngineState =
  | { kind: "unknown" }
  | { kind: "unsupported"; why: Obstacle }
  | { kind: "absent"; stored: number; total: number }
  | { kind: "downloading"; stored: number; total: number; waiting: boolean }
  | { kind: "failed"; why: Failure }
  | { kind: "ready" };

const LONGEST_WAIT_MS = 15_000;

/** Remembered, so that the state is known before Cache Storage has answered. */
const phase = stored<"absent" | "wanted" | "ready" | "evicted">("offline.phase", "absent");
const readyVersion = stored<string | null>("offline.version", null);
const progress = stored("offline.progress", { stored: 0, waiting: false });

const obstacle = signal(findObstacle());
const failure = signal<Failure | null>(null);
/** Whether this version's files were all found. Null until the page has looked. */
const whole = signal<boolean | null>(null);

export const engineState: ReadonlySignal<EngineState> = computed((): EngineState => {
  if (obstacle.value) return { kind: "unsupported", why: obstacle.value };
  if (phase.value === "evicted") return { kind: "failed", why: "gone" };
  if (phase.value === "ready" && whole.value !== false) return { kind: "ready" };
  const { stored, waiting } = progress.value;
  if (phase.value === "absent") return { kind: "absent", stored, total: TOTAL_BYTES };
  if (failure.value) return { kind: "failed", why: failure.value };
  return { kind: "downloading", stored, total: TOTAL_BYTES, waiting };
});

/** Start or resume the download. It goes on after a reload, until it is done or paused. */
export function downloadEngine(): void {
  if (obstacle.peek() || engineState.peek().kind === "ready") return;
  navigator.storage?.persist?.().catch(() => undefined);
  failure.value = null;
  phase.value = "wanted";
  void keepPage();
}

export function pauseDownload(): void {
  if (engineState.peek().kind !== "ready") phase.value = "absent";
}

/** The games on the device stay, and so does the page. */
export async function removeEngine(): Promise<void> {
  phase.value = "absent";
  whole.value = false;
  readyVersion.value = null;
  progress.value = { stored: 0, waiting: false };
  await deleteEngine();
  await verify();
}

async function download(signal: AbortSignal): Promise<void> {
  const report = (stored: number, waiting = false) => {
    const shown = progress.peek();
    // Each report is written to localStorage, so small steps are left out.
    const news = waiting !== shown.waiting || Math.abs(stored - shown.stored) >= 8192;
    if (news && !signal.aborted) progress.value = { stored, waiting };
  };
  for (let wait = 500; !signal.aborted; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    try {
      await storeEngine(signal, (stored) => {
        wait = 500;
        report(stored);
      });
      if (signal.aborted) return;
      // The browser may have emptied the cache meanwhile.
      if (!(await takeStock()).missing.length && !signal.aborted) return becomeReady();
    } catch (error) {
      if (signal.aborted) return;
      const why = error instanceof DownloadError ? error.why : "quota";
      if (why === "withdrawn") void lookForUpdate();
      if (why !== "line") {
        failure.value = why === "withdrawn" ? "gone" : why;
        return;
      }
      report(progress.peek().stored, true);
    }
    await pause(wait);
  }
}

function becomeReady(): void {
  whole.value = true;
  readyVersion.value = ENGINE.version;
  phase.value = "ready";
}

/** Compare what is remembered with what the browser holds. */
async function verify(): Promise<void> {
  const before = phase.peek();
  const stock = await takeStock().catch(() => null);
  if (phase.peek() !== before) return;
  if (!stock) {
    obstacle.value = "no-storage";
  } else if (!stock.missing.length) {
    // With `absent`, the files may be on their way out.
    if (before === "ready" || before === "evicted") becomeReady();
  } else {
    // Another version's engine was ready if this page came past the service worker.
    if (before === "ready" && readyVersion.peek() === ENGINE.version) phase.value = "evicted";
    if (stock.stored !== progress.peek().stored)
      progress.value = { stored: stock.stored, waiting: false };
    whole.value = false;
  }
}

/** Called once, as the page starts. */
export function startKeeping(): void {
  if (canKeepPage()) void watchUpdates();
  if (obstacle.peek()) return;
  const downloading = computed(() => engineState.value.kind === "downloading");
  effect(() => {
    if (!downloading.value) return;
    const abort = new AbortController();
    untracked(() => void download(abort.signal));
    return () => abort.abort();
  });
  effect(() => {
    // Another tab may have changed it.
    phase.value;
    void verify();
  });
  effect(() => {
    const { dataset } = document.documentElement;
    if (phase.value === "ready" && whole.value && pageKept.value) dataset.offline = "ready";
    else delete dataset.offline;
  });
  new BroadcastChannel(ENGINE_STORE).onmessage = verify;
  document.addEventListener("visibilitychange", () => document.hidden || verify());
}
