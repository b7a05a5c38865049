/** Runs in each page of a player who has turned notifications on. */

import { effect, signal } from "@preact/signals";
import { token } from "../../app/identity";
import { go, path } from "../../app/router";
import { language } from "../../app/settings";
import { pushBackend } from "../../backend/people/push";
import type { Opening } from "../../offline/notifications";
import { pushChoice, watched } from "./state";
import { reconcile } from "./subscribing";

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

effect(() => {
  language.value;
  token.value;
  if (!hidden.value) void reconcile();
});
addEventListener("online", reconcile);

navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<Opening | null>) => {
  if (data?.open && data.open !== path.peek()) go(data.open);
});

async function closeNotifications(tag: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag })) ?? []) shown.close();
}

effect(() => {
  if (!hidden.value) closeNotifications(path.value).catch(() => undefined);
});

// A page in a pocket stays connected for a while, and the server would take that for looking.
let said: string | null = null;
let lastShown = path.peek();
effect(() => {
  if (!hidden.value) lastShown = path.value;
  const at = /^\/t\/([^/]+)$/.exec(path.value)?.[1] ?? null;
  // A match or a round takes even a hidden page to its table, which is not yet watched.
  const matters = path.value !== lastShown || watched.value.some((it) => it.table === at);
  const table = hidden.value && pushChoice.value === "on" && matters ? at : null;
  if (table === said) return;
  said = table;
  pushBackend.setHiddenTable(table).catch(() => undefined);
});
