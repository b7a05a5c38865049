import { useSignal } from "@preact/signals";
import { signedOut } from "../../app/identity";
import { href, STATIC_SITE } from "../../app/place";
import { path } from "../../app/router";
import { storageFails } from "../../app/stored";
import { common } from "../../app/words";
import { DeviceError } from "../../backend/errors";
import { engineTrouble, openDeviceTable, warmingUp } from "../../backend/local/loading";
import { dismiss, type Errand, refused, stalled } from "../../backend/outbox/outbox";
import { IconButton } from "../../ui/Icon";
import { words } from "./words";
import "./outbox.css";

const screenOf = ({ kind, subject }: Errand) => `/${kind === "guess" ? "puzzles" : "t"}/${subject}`;

export function Notices() {
  return (
    <>
      <div class="warming-up" aria-live="polite">
        {warmingUp.value && <p>{words.warmingUp}</p>}
      </div>
      <Banner />
    </>
  );
}

/** Above every screen: what the player did that was refused, can't be kept, or still waits. */
function Banner() {
  const warned = useSignal(false);
  const knowsBroken = useSignal(false);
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
  if (signedOut.value) {
    return (
      <aside class="notice above">
        <p role="status">{common.signedOut}</p>
        <IconButton icon="close" label={common.close} onClick={() => (signedOut.value = false)} />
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
  if (engineTrouble.value === "restarted") {
    return (
      <aside class="notice above">
        <p role="status">{words.restarted}</p>
        <IconButton
          icon="close"
          label={common.close}
          onClick={() => (engineTrouble.value = null)}
        />
      </aside>
    );
  }
  // A table has a banner of its own for these two.
  if (engineTrouble.value === "broken" && !knowsBroken.value && !openDeviceTable.value) {
    return (
      <aside class="alert above">
        <p role="alert">
          {words.broken} {!STATIC_SITE && words.serverInstead}{" "}
          <a href={href("/offline")}>{words.mend}</a>
        </p>
        <IconButton icon="close" label={common.close} onClick={() => (knowsBroken.value = true)} />
      </aside>
    );
  }
  const waits = stalled.value.find(
    (it) => it.kind === "guess" || (it.kind === "move" && !here(it)),
  );
  return waits ? (
    <aside class="notice above">
      <p role="status">
        {waits.failure instanceof DeviceError
          ? `${waits.failure.message}. ${words.moveWaits}`
          : words.willSend}
      </p>
    </aside>
  ) : null;
}
