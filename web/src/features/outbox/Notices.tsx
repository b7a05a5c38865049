import { useSignal } from "@preact/signals";
import { href } from "../../app/place";
import { path } from "../../app/router";
import { storageFails } from "../../app/stored";
import { common } from "../../app/words";
import { dismiss, type Errand, refused, stalled } from "../../backend/outbox/outbox";
import { IconButton } from "../../ui/Icon";
import { words } from "./words";
import "./outbox.css";

const screenOf = ({ kind, subject }: Errand) => `/${kind === "guess" ? "puzzles" : "t"}/${subject}`;

/** Above every screen: what the player did that was refused, can't be kept, or still waits. */
export function Notices() {
  const warned = useSignal(false);
  const here = (errand: Errand) => screenOf(errand) === path.value;
  const [key, errand] = refused.value[0] ?? [];
  if (key && errand?.refusal) {
    return (
      <aside class="alert above">
        <p role="alert">
          {errand.kind === "notes" ? words.notesRefused : words.moveRefused}{" "}
          {errand.refusal.replace(/\.?$/, ".")}{" "}
          {!here(errand) && <a href={href(screenOf(errand))}>{words.open}</a>}
        </p>
        <IconButton icon="close" label={common.close} onClick={() => dismiss(key)} />
      </aside>
    );
  }
  if (storageFails.value && !warned.value) {
    return (
      <aside class="alert above">
        <p role="alert">{words.notKept}</p>
        <IconButton icon="close" label={common.close} onClick={() => (warned.value = true)} />
      </aside>
    );
  }
  // A table has a banner of its own.
  const waits = stalled.value.some(
    (it) => it.kind === "guess" || (it.kind === "move" && !here(it)),
  );
  return waits ? (
    <aside class="notice above">
      <p role="status">{words.willSend}</p>
    </aside>
  ) : null;
}
