/** Fetching the engine's files. It uses no DOM, since the workers need it too. */

import type { ENGINE } from "virtual:engine";
import { ROOT } from "../app/place";

export type EngineFile = (typeof ENGINE.files)[number];

/**
 * The build cuts each file's gzip stream into pieces of this size. So a download is small and can
 * be resumed on any file server, also one that compresses nothing and ignores `Range`.
 */
export const PIECE_BYTES = 256 * 1024;
const SILENCE_MS = 30_000;

export class DownloadError extends Error {
  /** `line` passes by itself. With `withdrawn`, the site no longer has this version. */
  constructor(readonly why: "line" | "withdrawn" | "damaged" | "quota") {
    super(`The engine could not be downloaded: ${why}`);
  }
}

export interface Piece {
  url: string;
  size: number;
}

export const addressOf = (file: EngineFile): string => new URL(file.path, ROOT).href;

export function piecesOf(file: EngineFile): Piece[] {
  return Array.from({ length: Math.ceil(file.gzipSize / PIECE_BYTES) }, (_, at) => ({
    url: `${addressOf(file)}.${at}.bin`,
    size: Math.min(PIECE_BYTES, file.gzipSize - at * PIECE_BYTES),
  }));
}

/** `onBytes` hears how much of the piece has come. */
export async function fetchPiece(
  piece: Piece,
  signal?: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<ArrayBuffer> {
  const abort = new AbortController();
  const stop = () => abort.abort();
  let timer = setTimeout(stop, SILENCE_MS);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    // The HTTP cache would hold a second copy, and would repeat a damaged one.
    const response = await fetch(piece.url, { cache: "no-store", signal: abort.signal });
    if (response.status === 404 || response.status === 410) throw new DownloadError("withdrawn");
    // A captive portal's or a proxy's page is no reply from the site.
    const isPage = response.headers.get("content-type")?.includes("html");
    if (!response.ok || !response.body || isPage) throw new DownloadError("line");
    const bytes = new Uint8Array(piece.size);
    const reader = response.body.getReader();
    let count = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (count + read.value.length > piece.size) throw new DownloadError("damaged");
      bytes.set(read.value, count);
      count += read.value.length;
      onBytes?.(count);
      clearTimeout(timer);
      timer = setTimeout(stop, SILENCE_MS);
    }
    if (count < piece.size) {
      const announced = response.headers.get("content-length") === String(count);
      throw new DownloadError(announced ? "damaged" : "line");
    }
    return bytes.buffer;
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof DownloadError ? error : new DownloadError("line");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

/** Join and unpack a file's pieces, and check it. */
export async function unpack(file: EngineFile, pieces: ArrayBuffer[]): Promise<ArrayBuffer> {
  const packed = new ReadableStream<BufferSource>({
    start(stream) {
      for (const piece of pieces) stream.enqueue(new Uint8Array(piece));
      stream.close();
    },
  });
  const content = await new Response(packed.pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .catch(() => null);
  // Plain HTTP has no `crypto.subtle`. Nothing is stored there, and gzip's own checksum must do.
  if (content?.byteLength !== file.size || (crypto.subtle && (await hash(content)) !== file.sha256))
    throw new DownloadError("damaged");
  return content;
}

async function hash(content: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
