/** This browser's push subscription, and the server's copy of it. */

import { signal } from "@preact/signals";
import { token } from "../../app/identity";
import { STATIC_SITE } from "../../app/place";
import { language } from "../../app/settings";
import { stored } from "../../app/stored";
import { pushBackend } from "../../backend/people/push";
import { keepPage } from "../../offline/updates";
import { onIPhone } from "../offline/install";
import { pushChoice } from "./state";

export type Obstacle =
  | "staticSite"
  | "insecure"
  | "notInstalled"
  | "unsupported"
  | "denied"
  | "unanswered"
  | "serverOff"
  | "notReady"
  | "unreachable";

const PATIENCE_MS = 20_000;
const DAY_MS = 86_400_000;

/** What the server was last told, and when. */
const told = stored("push.told", { what: "", at: 0 });
/** Why a subscription that the player wants has stopped working. */
export const lapse = signal<Obstacle | null>(null);

/** What stands in the way, as far as that shows without trying. */
export function findObstacle(): Obstacle | null {
  if (STATIC_SITE) return "staticSite";
  if (!globalThis.isSecureContext) return "insecure";
  if (!("PushManager" in globalThis && "Notification" in globalThis && navigator.serviceWorker))
    return onIPhone && !matchMedia("(display-mode: standalone)").matches
      ? "notInstalled"
      : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

/** Null if it fails, or hangs as it does behind a filter. */
function inTime<T>(work: Promise<T>): Promise<T | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([work.catch(() => null), late]);
}

const bytes = (key: string) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));

const summary = ({ endpoint }: PushSubscription) =>
  [endpoint, language.peek(), token.peek().slice(0, 8)].join(" ");

async function subscribe(): Promise<Obstacle | null> {
  const key = await pushBackend.key();
  if (!key) return "serverOff";
  void keepPage();
  const manager = (await inTime(navigator.serviceWorker.ready))?.pushManager;
  if (!manager) return "notReady";
  const applicationServerKey = bytes(key);
  const old = await inTime(manager.getSubscription());
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && `${new Uint8Array(oldKey)}` !== `${applicationServerKey}`)
    await inTime(old.unsubscribe());
  const made = await inTime(manager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  if (!made) return "unreachable";
  const what = summary(made);
  await pushBackend.subscribe(made, language.peek());
  told.value = { what, at: Date.now() };
  return null;
}

let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, or a slow renewal could undo the player's "off". */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Call it within a tap, or browsers won't ask. A failure of our own server is thrown. */
export async function turnOn(): Promise<Obstacle | null> {
  const obstacle = findObstacle();
  if (obstacle) return obstacle;
  const answer = await Notification.requestPermission();
  if (answer !== "granted") return answer === "denied" ? "denied" : "unanswered";
  return inTurn(async () => {
    const failure = await subscribe();
    if (failure) return failure;
    lapse.value = null;
    pushChoice.value = "on";
    return null;
  });
}

export function turnOff(): void {
  lapse.value = null;
  pushChoice.value = "leaving";
  void reconcile();
}

async function current(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Bring the browser and the server in line with the player's choice. It never fails. */
export function reconcile(): Promise<void> {
  return inTurn(async () => {
    if (pushChoice.peek() === "leaving") {
      await inTime(current().then((it) => it?.unsubscribe()));
      await pushBackend.unsubscribe();
      pushChoice.update((choice) => (choice === "leaving" ? "off" : choice));
    } else if (pushChoice.peek() === "on") lapse.value = await refresh();
  }).catch(() => undefined);
}

async function refresh(): Promise<Obstacle | null> {
  const obstacle = findObstacle() ?? (Notification.permission === "granted" ? null : "unanswered");
  if (obstacle) return obstacle;
  const held = await inTime(current());
  const { what, at } = told.peek();
  return held && summary(held) === what && Math.abs(Date.now() - at) < DAY_MS ? null : subscribe();
}
