/** `ramz site` adds this tag to the page. A worker has no page. */
const tag = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=ramz-site]");

/** Whether the page comes from a file server, with no Ramz server behind it. False in a worker. */
export const STATIC_SITE: boolean = Boolean(tag);

/** The Ramz server to which a static site sends those who want to play with other people. */
export const SERVER_LINK: string | null = tag?.content || null;

function findRoot(): URL {
  // The service worker's script is in the root, and another worker's in assets/.
  if ("registration" in globalThis) return new URL(".", location.href);
  if (!globalThis.document) return new URL("..", location.href);
  return new URL(STATIC_SITE ? "." : "/", location.href);
}

/** The folder that holds the app's files. On a static site it may have any path. */
export const ROOT: URL = findRoot();

/** Starts the name of all that this copy stores, since several may share an origin and its storage. */
export const STORAGE_NAME: string = ROOT.pathname === "/" ? "ramz" : `ramz@${ROOT.pathname}`;

/** The address of a screen such as `/puzzles`. A file server knows no screens, so there it follows a `#`. */
export const href = (screen: string): string => (STATIC_SITE ? `#${screen}` : screen);

/** The whole address of a screen, to send to somebody. */
export const shareLink = (screen: string): string =>
  screen === "/"
    ? ROOT.href.replace(/\/$/, STATIC_SITE ? "/" : "")
    : new URL(href(screen), ROOT).href;

/** The screen that an address names, by default the page's own. */
export function screenAt(address: string = location.href): { path: string; query: string } {
  const url = new URL(address, location.href);
  if (!STATIC_SITE) return { path: url.pathname, query: url.search };
  // Messengers add marks of their own after the `#`, and those name no screen.
  const [, path = "/", query = ""] = /^#(\/[^?#]*)(\?[^#]*)?/.exec(url.hash) ?? [];
  return { path, query };
}
