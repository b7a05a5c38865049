import { token } from "../../app/identity";
import { language } from "../../app/settings";
import { common } from "../../app/words";
import { BackendError, type FailureKind } from "../errors";
import type { Problem } from "../generated/types";

const PATIENCE_MS = 12_000;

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
    const { error, message }: Problem = content;
    const waitMs = 1000 * (Number(response.headers.get("retry-after")) || 0);
    throw new BackendError(kindOf(response.status, error), error, message, waitMs);
  } catch (error) {
    // A proxy's or a captive portal's page is no reply from our server either.
    if (error instanceof BackendError) throw error;
    throw new BackendError("unreachable", "offline", common.unreachable);
  } finally {
    clearTimeout(timer);
  }
}

function kindOf(status: number, code: string): FailureKind {
  if (code.startsWith("damaged")) return "damaged";
  return status === 429 || status >= 500 ? "busy" : "refused";
}
