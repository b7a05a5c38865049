/** The page's side of the service worker: registering it, and letting a new version take over. */

import { signal } from "@preact/signals";
import { ROOT } from "../app/place";
import { pause } from "../backend/persist";
import { deleteOtherVersions } from "./files";
import { ask } from "./messages";
import { anotherEngineRuns, atRest, ifNoTabIsBusy, joinTabs, setBusy } from "./tabs";

/** With `waiting`, the new version is stored, and takes over once every tab rests on Home. */
export const updateState = signal<"none" | "fetching" | "waiting" | "failed">("none");
/** Whether all files of this very page are stored, so that it opens with no network. */
export const pageKept = signal(false);

const WORKER = new URL("sw.js", ROOT).href;
const FIRST_RETRY_MS = 5000;
const LOOK_EVERY_MS = 3_600_000;
const HAND_OVER_EVERY_MS = 60_000;
/** The page's own requests go first. */
const HEAD_START_MS = 2000;

let registration: ServiceWorkerRegistration | undefined;
let controller: ServiceWorker | null = null;
let started = false;
/** Another version has taken over, so this page must make way. */
let outdated = false;
let retryMs = FIRST_RETRY_MS;
let lookedAt = 0;
let handedOverAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

const ownScript = () => document.querySelector<HTMLScriptElement>("script[type=module]")?.src;

/** Whether a reload would be answered from storage. */
export async function reloadIsKept(): Promise<boolean> {
  const worker = registration?.active;
  return Boolean(worker && (await ask(worker, "describe"))?.whole);
}

/** Store the page, unless that is done or under way. */
export async function keepPage(): Promise<void> {
  if (!started || registration?.active || registration?.installing) return;
  try {
    registration = await navigator.serviceWorker.register(WORKER);
  } catch {
    return retryLater();
  }
  follow();
}

export async function lookForUpdate(): Promise<void> {
  if (!registration?.active) return keepPage();
  lookedAt = Date.now();
  // With no line there is nothing to report: the kept version goes on.
  const reached = await registration.update().then(Boolean, () => false);
  if (reached && !registration.installing && !registration.waiting) {
    updateState.value = "none";
    if (!pageKept.peek()) await ask(registration.active, "repair");
    await inspect();
  } else if (!reached) {
    lookedAt = 0;
    if (updateState.peek() === "failed") retryLater();
  }
}

function retryLater(): void {
  void pause(retryMs).then(lookForUpdate);
  retryMs = Math.min(retryMs * 2, LOOK_EVERY_MS);
}

function follow(): void {
  if (!registration) return;
  registration.onupdatefound = follow;
  const { installing, waiting, active } = registration;
  if (active && (installing || waiting)) updateState.value = installing ? "fetching" : "waiting";
  else if (updateState.peek() !== "failed") updateState.value = "none";
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = follow;
  if (installing)
    installing.onstatechange = () => {
      if (installing.state === "redundant") {
        if (active) updateState.value = "failed";
        retryLater();
      }
      follow();
    };
  void inspect();
  step();
}

async function inspect(): Promise<void> {
  if (!registration?.active) return;
  const kept = await ask(registration.active, "describe");
  if (!kept) return;
  pageKept.value = kept.whole && kept.script === ownScript();
  if (!pageKept.peek() || (await anotherEngineRuns())) return;
  if (updateState.peek() === "none") await deleteOtherVersions().catch(() => undefined);
}

/** Tell the other tabs whether this one is busy, and take the next step of an update. */
function step(): void {
  clearTimeout(timer);
  const waiting = updateState.peek() === "waiting" ? registration?.waiting : null;
  // A hidden tab may be frozen before an update comes, so it gives way in advance.
  const free = Boolean(waiting || outdated || document.hidden) && atRest();
  setBusy(!free);
  if (free && outdated) location.reload();
  else if (free && waiting) void ifNoTabIsBusy(() => handOver(waiting));
  if (waiting || (outdated && !free)) timer = setTimeout(step, 500);
}

/** A worker that still lacks its engine fetches that instead, so it is not asked again at once. */
async function handOver(worker: ServiceWorker): Promise<void> {
  if (Math.abs(Date.now() - handedOverAt) < HAND_OVER_EVERY_MS) return;
  handedOverAt = Date.now();
  await ask(worker, "take-over");
}

/** The worker of a copy in a folder above may control this page for a while. */
function ownController(): ServiceWorker | null {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === WORKER ? controller : null;
}

async function onNewController(): Promise<void> {
  const gaveWay = controller !== null;
  controller = ownController();
  const kept = controller && (await ask(controller, "describe"));
  outdated = Boolean(kept && kept.script !== ownScript());
  // This tab was at rest a moment ago, and the files of its version are now being deleted.
  if (outdated && gaveWay) location.reload();
  else step();
}

/** Called once, as the page starts. A first visit stores nothing until it is drawn and idle. */
export async function watchUpdates(): Promise<void> {
  started = true;
  controller = ownController();
  joinTabs(step);
  navigator.serviceWorker.addEventListener("controllerchange", onNewController);
  const found = await navigator.serviceWorker.getRegistration(ROOT).catch(() => undefined);
  // A copy in a folder above has a registration that covers this address too.
  if (found?.scope === ROOT.href) registration ??= found;
  follow();

  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  await new Promise((later) => setTimeout(later, HEAD_START_MS));
  await new Promise((idle) => globalThis.requestIdleCallback?.(idle, { timeout: 5000 }) ?? idle(0));
  const lookIfDue = () => {
    if (!document.hidden && Math.abs(Date.now() - lookedAt) >= LOOK_EVERY_MS) void lookForUpdate();
  };
  void lookForUpdate();
  addEventListener("online", lookIfDue);
  document.addEventListener("visibilitychange", lookIfDue);
  setInterval(lookIfDue, LOOK_EVERY_MS / 4);
}
