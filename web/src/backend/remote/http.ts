import { noStrangers, randomHex, signedOut, token, tokenIsNew } from "../../app/identity";
import { language, playerName } from "../../app/settings";
import { keep } from "../../app/stored";
import { common } from "../../app/words";
import { BackendError, type FailureKind, isPassing } from "../errors";
import type { PlayerVisit, Problem } from "../generated/types";

const PATIENCE_MS = 12_000;

let visits = false;
let visiting: Promise<void> | null = null;

/** Tell the server of this page. Its reply renews the cookie, or restores the player from it. */
export function startVisit(): void {
  visits = true;
  visit().catch(() => null);
}

/** What to wait for before the token is used, so that a restored player is never seen as new. */
export function restoring(): Promise<void> | null {
  return visits && tokenIsNew.peek() ? visit() : null;
}

/** Go on as a new player, since the token has ended. */
export function startAfresh(): void {
  tokenIsNew.value = true;
  token.value = randomHex(20);
  keep("games.server", null);
}

function visit(): Promise<void> {
  visiting ??= introduce().finally(() => (visiting = null));
  return visiting;
}

async function introduce(): Promise<void> {
  const used = token.peek();
  try {
    const { name, public: open } = await send<PlayerVisit>(used, "POST", "player/visit");
    noStrangers.update(() => open === false);
    if (name) playerName.update((own) => own || name);
    if (token.peek() === used) tokenIsNew.update(() => false);
  } catch (error) {
    // After a refusal the page goes on as it is, and the next one asks again.
    if (isPassing(error)) throw error;
    if (token.peek() === used) visits = false;
  }
  if (token.peek() !== used) await introduce();
}

export async function api<T>(method: string, route: string, body?: unknown): Promise<T> {
  const wait = restoring();
  if (wait) await wait;
  const used = token.peek();
  try {
    return await send(used, method, route, body);
  } catch (error) {
    // Only a look is repeated for the new player. Anything else was meant for the old one.
    if (method === "GET" && token.peek() !== used) return api(method, route);
    throw error;
  }
}

async function send<T>(used: string, method: string, route: string, body?: unknown): Promise<T> {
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
        authorization: `Bearer ${used}`,
        "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
      },
    });
    const content = response.status === 204 ? null : await response.json();
    if (response.ok) return content;
    const { error, message }: Problem = content;
    if (error === "signed-out") {
      if (token.peek() === used) {
        startAfresh();
        signedOut.value = true;
      }
      throw new BackendError("refused", error, common.signedOut);
    }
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
