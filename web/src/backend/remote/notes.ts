import { keep, recall } from "../../app/stored";
import { Notebook } from "../../sheets/notebook";
import type { Notes } from "../generated/types";
import { persist } from "../persist";
import type { LiveTable } from "./live";

const SETTLE_MS = 250;
// This browser may never open the table again, so its last marks go out as it leaves.
const LEAVING = ["pagehide", "visibilitychange"];

/** A seat's notebook, kept on the server. Until that has it, a copy waits in this browser. */
export function serverNotebook(live: LiveTable, seat: number): Notebook {
  const key = `notes.${live.id}.${seat}`;
  const route = `notes?seat=${seat}`;
  let newest = recall<Notes>(key);
  let timer = 0;

  async function send(): Promise<void> {
    clearTimeout(timer);
    for (const event of LEAVING) removeEventListener(event, send);
    const notes = newest;
    const current = () => notes === newest;
    try {
      await persist(() => live.call("PUT", route, notes), current);
      if (current()) keep(key, null);
    } catch {
      // The copy stays, and the next mark or visit sends it again.
    }
  }

  const notebook = new Notebook(null, (sheet) => {
    newest = { revision: Math.max((newest?.revision ?? 0) + 1, Date.now()), sheet };
    keep(key, newest);
    clearTimeout(timer);
    timer = setTimeout(send, SETTLE_MS);
    for (const event of LEAVING) addEventListener(event, send);
  });

  async function load(): Promise<void> {
    const read = () => live.call<Notes>("GET", route);
    const kept = await persist(read, () => !live.missing.peek());
    if (newest && newest.revision > kept.revision) return send();
    newest = kept;
    keep(key, null);
    notebook.open(kept.sheet);
  }

  if (newest) notebook.open(newest.sheet);
  load().catch((error) => {
    live.refusal.value = error.message;
  });
  return notebook;
}
