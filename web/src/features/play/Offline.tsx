import { common } from "../../app/words";
import type { TableSession } from "../../backend/backend";
import { stalled } from "../../backend/outbox/outbox";
import { words as outbox } from "../outbox/words";
import { words } from "./words";

/** The banner for whatever is wrong between this table and its backend. */
export function Offline({ live }: { live: TableSession }) {
  const text = trouble(live);
  return text ? (
    <p class="notice" role="status">
      {text}
    </p>
  ) : null;
}

function trouble(live: TableSession): string | null {
  const stalls = (kind: string) =>
    stalled.value.some((errand) => errand.kind === kind && errand.subject === live.id);
  const notes = live.notesTrouble.value;
  if (!live.online.value) return live.pending.value.length ? outbox.willSend : common.reconnecting;
  if (stalls("move")) return outbox.willSend;
  if (live.restored.value) return words.restored;
  if (notes) return notes === "damaged" ? words.notesDamaged : words.notesUnloaded;
  return stalls("notes") ? words.notesUnsent : null;
}
