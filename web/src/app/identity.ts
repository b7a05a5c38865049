import { keep, recall, stored } from "./stored";

/** `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's token. It is made here, so that a join whose reply was lost keeps its seat. */
export const token = stored("token", recall<string>("token") ?? randomHex(20));
keep("token", token.peek());
