/** The service worker's part in Web Push. */

import { ROOT } from "../app/place";
import { sendRenewal } from "../backend/people/renewal";

/** What the worker sends to a page that is to show a screen. */
export interface Opening {
  open: string;
}

// TypeScript can't load a worker's types beside the DOM's, so these are the few in use.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  push: Lasting & { data: { json(): unknown } | null };
  notificationclick: Lasting & { notification: Notification };
  pushsubscriptionchange: Lasting & {
    oldSubscription?: PushSubscription | null;
    newSubscription?: PushSubscription | null;
  };
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: Opening): void;
}
export interface PushScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window" }): Promise<Tab[]>;
    openWindow(address: string): Promise<unknown>;
  };
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
}

type Content = Partial<Record<"address" | "lang" | "title" | "body", string>>;

const ownScreen = (address: unknown) =>
  typeof address === "string" && /^(\/[\w-]+)+$/.test(address) ? address : "/";

/** Even an unreadable message shows something: browsers end a subscription that stays silent. */
function show({ registration }: PushScope, data: Events["push"]["data"]): Promise<void> {
  let content: Content = {};
  try {
    content = data?.json() ?? {};
  } catch {
    // The app's name will do.
  }
  const address = ownScreen(content.address);
  const options = {
    body: content.body,
    lang: content.lang,
    dir: content.lang === "fa" ? "rtl" : "ltr",
    icon: new URL("icon-192.png", ROOT).href,
    // A table has one notification at most, and a new turn there sounds again.
    tag: address,
    renotify: true,
  } as const;
  return registration.showNotification(content.title ?? "Ramz", options);
}

async function open({ clients }: PushScope, address: string): Promise<unknown> {
  const tabs = await clients.matchAll({ type: "window" });
  const at = (screen: string) => tabs.find((tab) => new URL(tab.url).pathname === screen);
  const tab = at(address) ?? at("/") ?? tabs[0];
  const focused = await tab?.focus().then(
    () => true,
    () => false,
  );
  if (!focused) return clients.openWindow(new URL(address, ROOT).href);
  tab?.postMessage({ open: address });
}

/** Where the browser doesn't give the old subscription, the page mends things at its next start. */
async function renew(worker: PushScope, change: Events["pushsubscriptionchange"]): Promise<void> {
  const old = change.oldSubscription;
  if (!old) return;
  const { pushManager } = worker.registration;
  await sendRenewal(old, change.newSubscription ?? (await pushManager.subscribe(old.options)));
}

export function listenForPush(worker: PushScope): void {
  worker.addEventListener("push", (event) => event.waitUntil(show(worker, event.data)));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(worker, ownScreen(event.notification.tag)));
  });
  worker.addEventListener("pushsubscriptionchange", (event) =>
    event.waitUntil(renew(worker, event)),
  );
}
