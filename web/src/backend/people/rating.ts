import type { RatingChange } from "../generated/types";
import { api } from "../remote/http";

/** What a finished rated game did to this player's rating. */
export const ratingChange = (table: string): Promise<RatingChange> =>
  api("GET", `tables/${table}/rating`);
