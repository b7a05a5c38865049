import { STATIC_SITE } from "./place";
import { keep, recall, stored } from "./stored";

/** `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether the server has yet to hear of the token. Its cookie may then restore an earlier player. */
export const tokenIsNew = stored("token.new", false);
/** Whether the player has yet to read that an earlier token has ended. */
export const signedOut = stored("token.ended", false);
/** Whether the host has turned off the queue, the open tables and the leaderboard. */
export const noStrangers = stored("server.private", false);

const kept = recall<string>("token");
/** This browser's token. It is made here, so that a join whose reply was lost keeps its seat. */
export const token = stored("token", kept ?? randomHex(20));
if (!kept && !STATIC_SITE) tokenIsNew.value = true;
keep("token", token.peek());
