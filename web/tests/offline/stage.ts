/** A browser's storage and a site, small enough to watch. */

import { vi } from "vitest";

export const PIECE = 256 * 1024;

const pieces = new Map<string, Uint8Array<ArrayBuffer>>();
export const contents = new Map<string, Uint8Array<ArrayBuffer>>();

/** Random bytes don't shrink, so the size decides the number of pieces. */
async function publish(name: string, size: number) {
  const content = new Uint8Array(size);
  for (let at = 0; at < size; at += 65_536)
    crypto.getRandomValues(content.subarray(at, at + 65_536));
  const packing = new CompressionStream("gzip");
  const writer = packing.writable.getWriter();
  void writer.write(content).then(() => writer.close());
  const packed = new Uint8Array(await new Response(packing.readable).arrayBuffer());
  for (let at = 0; at * PIECE < packed.length; at++)
    pieces.set(`${name}.${at}.bin`, packed.slice(at * PIECE, (at + 1) * PIECE));
  contents.set(name, content);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { name, path: `engine/${name}`, sha256, size, gzipSize: packed.length };
}

export const small = await publish("small", 1000);
export const big = await publish("big", 2.5 * PIECE);
export const ENGINE = { version: "one", files: [small, big] };

type Mishap = (piece: Uint8Array<ArrayBuffer>, signal: AbortSignal) => Response;

const lastPart = (url: string) => url.slice(url.lastIndexOf("/") + 1);

export function setStage() {
  const stage = {
    asked: [] as string[],
    /** What the site does in place of sending a piece. */
    mishaps: new Map<string, Mishap>(),
    stored: new Map<string, ArrayBuffer>(),
    names: () => [...stage.stored.keys()].map(lastPart).sort(),
    room: Infinity,
    persist: vi.fn(async () => true),
  };
  const match = async (url: string) =>
    stage.stored.has(url) ? new Response(stage.stored.get(url)) : undefined;
  const cache = {
    match,
    keys: async () => [...stage.stored.keys()].map((url) => ({ url })),
    delete: async (key: string | { url: string }) =>
      stage.stored.delete(typeof key === "string" ? key : key.url),
    async put(url: string, response: Response) {
      if (stage.stored.size >= stage.room) throw new DOMException("full", "QuotaExceededError");
      stage.stored.set(url, await response.arrayBuffer());
    },
  };
  let queue: Promise<unknown> = Promise.resolve();
  const request = (_name: string, _options: object, work: () => Promise<unknown>) => {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  };
  // As in a browser, deleting takes longer than looking.
  const empty = () => new Promise((later) => setTimeout(later)).then(() => stage.stored.clear());
  vi.stubGlobal("caches", { match, open: async () => cache, delete: empty });
  vi.stubGlobal("navigator", {
    userAgent: "",
    locks: { request },
    serviceWorker: {},
    storage: { persist: stage.persist },
  });
  const channels: Channel[] = [];
  class Channel {
    onmessage?: () => void;
    constructor() {
      channels.push(this);
    }
    postMessage(): void {
      for (const channel of channels) channel.onmessage?.();
    }
    close(): void {}
  }
  vi.stubGlobal("BroadcastChannel", Channel);
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("indexedDB", {});
  vi.stubGlobal("fetch", async (url: string, { signal }: { signal: AbortSignal }) => {
    const name = lastPart(url);
    const piece = pieces.get(name) as Uint8Array<ArrayBuffer>;
    stage.asked.push(name);
    return stage.mishaps.get(name)?.(piece, signal) ?? new Response(piece);
  });
  return stage;
}

/** Half of the piece comes, and then nothing. */
export const hang: Mishap = (piece, signal) =>
  new Response(
    new ReadableStream({
      start(stream) {
        stream.enqueue(piece.slice(0, PIECE / 2));
        signal.addEventListener("abort", () => stream.error(signal.reason));
      },
    }),
  );
