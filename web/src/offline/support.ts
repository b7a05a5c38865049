export type Obstacle = "insecure" | "old-browser" | "in-app" | "no-storage";

/** Android's WebView, apps that name themselves, and an iPhone's view that isn't Safari. */
const IN_APP = /; wv\)|FBAN|FBAV|Instagram|Telegram|MicroMessenger|\bLine\//;
const IPHONE_VIEW = /(iPhone|iPad)(?!.*Safari\/)/;

/** A function that takes an `externref` and holds an empty `try` block, as Pyodide's do. */
const WASM_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11,
  11,
];

function runsEngine(): boolean {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(WASM_PROBE)) &&
    // Safari got these in the same release as the class syntax in Pyodide's script.
    typeof DecompressionStream === "function" &&
    "throwIfAborted" in AbortSignal.prototype
  );
}

/** The page alone can be kept by some browsers that can't run the engine. */
export function canKeepPage(): boolean {
  try {
    return Boolean(navigator.serviceWorker && navigator.locks && caches && indexedDB);
  } catch {
    // Where site data is blocked, even looking throws.
    return false;
  }
}

/** Whether this is an app's own browser, as far as its name tells. */
export const isInApp = (): boolean => IN_APP.test(navigator.userAgent);

/** Why this browser can't keep the game, as far as that shows without trying. */
export function findObstacle(): Obstacle | null {
  if (!globalThis.isSecureContext) return "insecure";
  const agent = navigator.userAgent;
  // An app's own browser keeps its storage apart, and nobody can open it again without the link.
  if (IN_APP.test(agent)) return "in-app";
  if (!runsEngine() || !navigator.locks) return "old-browser";
  if (canKeepPage()) return null;
  // A page on the home screen has the same agent as an app's view, but it has a service worker.
  return IPHONE_VIEW.test(agent) ? "in-app" : "no-storage";
}
