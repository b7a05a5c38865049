import { go } from "../../app/router";
import { lessonOffered } from "../../app/settings";
import { backend } from "../../backend";
import type { NewTable } from "../../backend/generated/types";

/** Open a table and go to it. */
export async function openTable(wish: NewTable): Promise<void> {
  const table = await backend.openTable(wish);
  lessonOffered.value = true;
  go(`/t/${table}`);
}
