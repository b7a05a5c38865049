/** What the profile and the leaderboard ask of the server. */

import { stored } from "../../app/stored";
import type { AccuracyHistory, Leaderboard, Me } from "../generated/types";
import { api } from "../remote/http";

/** As the server last listed them, such as `easy.0`, for when it can't be reached. */
export const beatenBirds = stored<string[]>("birds", []);

export async function myStanding(): Promise<Me> {
  const me = await api<Me>("GET", "me");
  beatenBirds.value = me.birds.flatMap(({ level, nth, won }) => (won ? `${level}.${nth}` : []));
  return me;
}

/** Without a name, the stored one stays. */
export const setListing = (listed: boolean, name?: string): Promise<Me> =>
  api("PUT", "me/listing", { listed, name });

export const leaderboard = (): Promise<Leaderboard> => api("GET", "leaderboard");

export const accuracyHistory = (): Promise<AccuracyHistory> => api("GET", "me/accuracy");

/** Work a little on the reviews that the history lacks. */
export const reviewMore = (): Promise<AccuracyHistory> => api("POST", "me/accuracy");
