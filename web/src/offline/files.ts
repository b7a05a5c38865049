/**
 * The engine's files in Cache Storage. Each has its hash in its name, so two versions lie side by
 * side and share what is the same. It uses no DOM, since the workers need it too.
 */

import { ENGINE } from "virtual:engine";
import { ROOT, STORAGE_NAME } from "../app/place";
import {
  addressOf,
  DownloadError,
  type EngineFile,
  fetchPiece,
  type Piece,
  piecesOf,
  unpack,
} from "./download";

/** Names the cache, the lock of whoever fills it, and the channel that tells of a lost file. */
export const ENGINE_STORE = `${STORAGE_NAME}:engine`;
/** This entry says that some version was stored whole, so an update must bring its engine. */
const IN_USE = new URL("engine/in-use", ROOT).href;

const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

export const TOTAL_BYTES: number = sum(ENGINE.files.map((file) => file.gzipSize));

export const engineInUse = async (): Promise<boolean> =>
  Boolean(await caches.match(IN_USE, { cacheName: ENGINE_STORE }));

/** Where nothing can be stored, the file comes from the network. */
export async function readEngineFile(file: EngineFile): Promise<ArrayBuffer> {
  let cache: Cache;
  try {
    cache = await caches.open(ENGINE_STORE);
  } catch {
    return unpack(file, await Promise.all(piecesOf(file).map((piece) => fetchPiece(piece))));
  }
  const content = await read(cache, addressOf(file));
  if (content?.byteLength === file.size) return content;
  await cache.delete(addressOf(file));
  const pages = new BroadcastChannel(ENGINE_STORE);
  pages.postMessage("lost");
  pages.close();
  throw new Error(`The browser no longer holds ${file.path}`);
}

/** The files still to fetch, and how many bytes of the download are done. */
export async function takeStock(): Promise<{ missing: EngineFile[]; stored: number }> {
  const cache = await caches.open(ENGINE_STORE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = ENGINE.files.filter((file) => !held.has(addressOf(file)));
  const toFetch = missing.flatMap(piecesOf).filter((piece) => !held.has(piece.url));
  return { missing, stored: TOTAL_BYTES - sum(toFetch.map((piece) => piece.size)) };
}

/** Fetch and store what is missing, one tab or worker at a time. Each piece is kept as it comes. */
export async function storeEngine(
  signal?: AbortSignal,
  onProgress?: (stored: number) => void,
): Promise<void> {
  await navigator.locks.request(ENGINE_STORE, { signal }, async () => {
    const cache = await caches.open(ENGINE_STORE);
    let { missing, stored } = await takeStock();
    const obtain = async (piece: Piece) => {
      const kept = await read(cache, piece.url);
      if (kept) return kept;
      const bytes = await fetchPiece(piece, signal, (count) => onProgress?.(stored + count));
      await put(cache, piece.url, bytes);
      stored += piece.size;
      return bytes;
    };
    for (const file of missing) {
      const dropPieces = () => Promise.all(piecesOf(file).map(({ url }) => cache.delete(url)));
      try {
        const pieces: ArrayBuffer[] = [];
        for (const piece of piecesOf(file)) pieces.push(await obtain(piece));
        await put(cache, addressOf(file), await unpack(file, pieces));
      } catch (error) {
        // What damaged one piece may have damaged those before it.
        if (error instanceof DownloadError && error.why === "damaged") await dropPieces();
        throw error;
      }
      await dropPieces();
    }
    await put(cache, IN_USE, new ArrayBuffer(0));
  });
}

/** Delete every version. A download that is still running writes into a cache that nobody sees. */
export async function deleteEngine(): Promise<void> {
  await caches.delete(ENGINE_STORE);
  await caches.delete(`${STORAGE_NAME}:snapshot`);
}

export async function deleteOtherVersions(): Promise<void> {
  const cache = await caches.open(ENGINE_STORE);
  const ours = [IN_USE, ...ENGINE.files.map(addressOf)];
  for (const request of await cache.keys())
    if (!ours.some((start) => request.url.startsWith(start))) await cache.delete(request);
}

async function read(cache: Cache, url: string): Promise<ArrayBuffer | undefined> {
  return (await cache.match(url))?.arrayBuffer().catch(() => undefined);
}

async function put(cache: Cache, url: string, content: ArrayBuffer): Promise<void> {
  try {
    await cache.put(url, new Response(content));
  } catch {
    // Browsers name a full disk in several ways.
    throw new DownloadError("quota");
  }
}
