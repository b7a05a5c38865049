import { token } from "../../app/identity";
import { go } from "../../app/router";
import { lessonOffered } from "../../app/settings";
import type { NewTable, Seated } from "../../backend/generated/types";
import { api } from "../../backend/remote/http";

/** Open a table and go to it. */
export async function openTable(wish: NewTable): Promise<void> {
  const { table } = await api<Seated>("POST", "tables", { ...wish, token: token.peek() });
  lessonOffered.value = true;
  go(`/t/${table}`);
}
