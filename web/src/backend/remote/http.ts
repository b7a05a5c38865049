import { token } from "../../app/identity";
import { language } from "../../app/settings";
import { common } from "../../app/words";
import type { Problem } from "../generated/types";

const PATIENCE_MS = 12_000;

/** A failed request. Its message is for the player; status 0 means that no reply came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
  }

  /** Whether the same request may well work in a moment. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export async function api<T>(method: string, route: string, body?: unknown): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/api/${route}`, {
      method,
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
      // Notes sent as the page closes must still arrive.
      keepalive: method === "PUT",
      headers: {
        "accept-language": language.peek(),
        authorization: `Bearer ${token.peek()}`,
        "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
      },
    });
    const content = response.status === 204 ? null : await response.json();
    if (response.ok) return content;
    const problem: Problem = content;
    throw new ApiError(response.status, problem.error, problem.message);
  } catch (error) {
    // A proxy's or a captive portal's page is no reply from our server either.
    throw error instanceof ApiError ? error : new ApiError(0, "offline", common.unreachable);
  } finally {
    clearTimeout(timer);
  }
}

/** Wait a little, but no longer than until the network returns. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      removeEventListener("online", done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    addEventListener("online", done);
  });
}

/** Repeat a request that is safe to repeat, until it gets a real reply or is no longer wanted. */
export async function persist<T>(request: () => Promise<T>, wanted: () => boolean): Promise<T> {
  for (let wait = 500; ; wait = Math.min(wait * 1.5, 3000)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      await pause(wait);
      if (!wanted()) throw error;
    }
  }
}
