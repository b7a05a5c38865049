/** Built as sw.js. It answers for the page's own files and addresses, and for nothing else. */

import { PrecacheController } from "workbox-precaching";
import { ROOT, STORAGE_NAME } from "../app/place";
import { engineInUse, storeEngine, takeStock } from "./files";
import type { Description, Question } from "./messages";
import { listenForPush, type PushScope } from "./notifications";

/** From the build: every file of the page, and the script and styles that its HTML names. */
declare const PAGE: {
  files: { url: string; revision: string | null; integrity?: string }[];
  script: string;
  styles: string[];
};

// TypeScript can't load a worker's types beside the DOM's, so these are the few in use.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: Lasting & { request: Request; respondWith(reply: Promise<Response>): void };
  message: Lasting & MessageEvent<Question>;
}
declare const self: PushScope & {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
};

/** The addresses at which a Ramz server gives out the page: see pages.py. */
const SCREENS =
  /^(new|one-phone|join|find|devices(\/add)?|move-away|move-here|how-to-play|offline|licences|me|leaderboard|(companion|review)(\/[^/]+)?|t\/[^/]+|(club|learn|puzzles)(\/.*)?)$/;

/** Only the first try takes files from the HTTP cache, where a damaged one would fail every try. */
let firstTry = true;

const precache = new PrecacheController({
  cacheName: `${STORAGE_NAME}:page`,
  plugins: [
    {
      cacheWillUpdate: ({ request, response }) => ifOurs(request, response),
      requestWillFetch: async ({ request }) =>
        firstTry ? request : new Request(request, { cache: "reload" }),
    },
  ],
});
const { files, script, styles } = PAGE;
precache.addToCacheList(files);

/**
 * Other files are checked by their hashes, but the server writes its address into the HTML. So
 * that must name this version's files, as neither a newer page nor a captive portal's does.
 */
async function ifOurs(request: Request, response: Response): Promise<Response | null> {
  if (!response.ok) return null;
  if (new URL(request.url).pathname !== ROOT.pathname) return response;
  const html = await response.clone().text();
  return [script, ...styles].every((name) => html.includes(name)) ? response : null;
}

async function describe(): Promise<Description> {
  const cache = await caches.open(precache.strategy.cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const whole = [...precache.getURLsToCacheKeys().values()].every((key) => held.has(key));
  return { script: new URL(script, ROOT).href, whole };
}

/** If this fails, the old version stays, and the next try goes on from what has been stored. */
async function install(event: Lasting): Promise<void> {
  firstTry = !(await caches.has(precache.strategy.cacheName));
  await caches.open(precache.strategy.cacheName);
  await precache.install(event);
  if (self.registration.active && (await engineInUse())) await storeEngine();
}

/** Fetch what the browser has deleted. Workbox stores files only for an event of this type. */
async function repair(event: Lasting): Promise<void> {
  await precache.install({ type: "install", waitUntil: event.waitUntil.bind(event) });
}

async function takeOver(): Promise<void> {
  // The old version's engine may have arrived since this one was installed.
  if ((await engineInUse()) && (await takeStock()).missing.length) return storeEngine();
  await self.skipWaiting();
}

async function activate(event: Lasting): Promise<void> {
  await self.clients.claim();
  // A still newer version may be filling the same cache, and cleans up in its own turn.
  if (!self.registration.installing && !self.registration.waiting) await precache.activate(event);
}

async function openPage(request: Request, atRoot: boolean): Promise<Response> {
  const page = await precache.matchPrecache(ROOT.href).catch(() => undefined);
  // A static site has the one address. Any other may be a folder with something else in it.
  const ours = page && (atRoot || !(await page.clone().text()).includes("ramz-site"));
  return ours ? page : fetch(request);
}

async function openFile(request: Request): Promise<Response> {
  return (await precache.matchPrecache(request).catch(() => undefined)) ?? fetch(request);
}

async function answer(event: Events["message"]): Promise<void> {
  try {
    if (event.data === "take-over") await takeOver();
    if (event.data === "repair") await repair(event);
  } finally {
    event.ports[0]?.postMessage(await describe());
  }
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate(event)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const name = new URL(request.url).pathname.slice(ROOT.pathname.length);
  const atRoot = name === "" || name === "index.html";
  if (request.mode === "navigate" && (atRoot || SCREENS.test(name)))
    event.respondWith(openPage(request, atRoot));
  else if (!atRoot && precache.getCacheKeyForURL(request.url)) event.respondWith(openFile(request));
});

self.addEventListener("message", (event) => {
  event.waitUntil(answer(event));
});

listenForPush(self);
