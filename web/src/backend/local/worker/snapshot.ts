import { ROOT, STORAGE_NAME } from "../../../app/place";
import type { SnapshotStore } from "./python";

export const SNAPSHOT_CACHE = `${STORAGE_NAME}:snapshot`;
const HEADER = "x-ramz-snapshot";
/** A snapshot only saves time, so it must not take the room that games need. */
const SPARE_BYTES = 50_000_000;

/** The one snapshot in Cache Storage, if it is whole and was made by this engine in this browser. */
export function cachedSnapshot(version: string): SnapshotStore {
  const key = new URL("snapshot", ROOT);
  const label = async (bytes: Uint8Array<ArrayBuffer>) => {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return encodeURI(`${version} ${navigator.userAgent} ${digest.join(".")}`);
  };
  return {
    async load() {
      const kept = await caches.match(key, { cacheName: SNAPSHOT_CACHE });
      if (!kept) return null;
      const bytes = new Uint8Array(await kept.arrayBuffer());
      return kept.headers.get(HEADER) === (await label(bytes)) ? bytes : null;
    },
    async save(bytes) {
      const cache = await caches.open(SNAPSHOT_CACHE);
      await cache.delete(key);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < bytes.length + SPARE_BYTES) return;
      await cache.put(key, new Response(bytes, { headers: { [HEADER]: await label(bytes) } }));
    },
  };
}
