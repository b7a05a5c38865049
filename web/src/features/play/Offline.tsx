import { href } from "../../app/place";
import { common } from "../../app/words";
import type { TableSession } from "../../backend/backend";
import { stalled } from "../../backend/outbox/outbox";
import { words as outbox } from "../outbox/words";
import { words } from "./words";

/** The banner for whatever is wrong between this table and its backend. */
export function Offline({ live }: { live: TableSession }) {
  if (live.halted.value?.code === "engine-missing") {
    return (
      <p class="notice with-button" role="status">
        <span>{words.engineRemoved}</span>
        <a class="plain" href={href("/offline")}>
          {words.getEngine}
        </a>
      </p>
    );
  }
  const text = live.onDevice ? deviceTrouble(live) : serverTrouble(live);
  return text ? (
    <p class="notice" role="status">
      {text}
    </p>
  ) : null;
}

const stallOf = ({ id }: TableSession, kind: string) =>
  stalled.value.find((errand) => errand.kind === kind && errand.subject === id)?.failure;

function deviceTrouble(live: TableSession): string | null {
  const failure = stallOf(live, "move") ?? live.halted.value ?? stallOf(live, "notes");
  if (failure)
    return `${failure.message}. ${live.pending.value.length ? outbox.moveWaits : common.retrying}`;
  const notes = live.notesTrouble.value;
  return notes && (notes === "damaged" ? words.ownNotesDamaged : words.notesUnloaded);
}

function serverTrouble(live: TableSession): string | null {
  const notes = live.notesTrouble.value;
  if (!live.online.value) return live.pending.value.length ? outbox.willSend : common.reconnecting;
  if (stallOf(live, "move")) return outbox.willSend;
  if (live.restored.value) return words.restored;
  if (notes) return notes === "damaged" ? words.notesDamaged : words.notesUnloaded;
  return stallOf(live, "notes") ? words.notesUnsent : null;
}
