import { token } from "../state/identity";
import { go } from "../state/router";
import { lessonOffered } from "../state/settings";
import { api } from "./http";
import type { NewTable, Seated } from "./types.gen";

/** Open a table and go to it. */
export async function openTable(wish: NewTable): Promise<void> {
  const { table } = await api<Seated>("POST", "tables", { ...wish, token: token.peek() });
  lessonOffered.value = true;
  go(`/t/${table}`);
}
