import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { date, isolate, n } from "../../app/bilingual";
import { token } from "../../app/identity";
import { href } from "../../app/place";
import { common } from "../../app/words";
import type { DeviceLink, PlayerDevice } from "../../backend/generated/types";
import { players } from "../../backend/people/players";
import { Alert, useAction } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { Dialog } from "../../ui/controls/Dialog";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { Confirm } from "./Confirm";
import { LinkDialog } from "./LinkDialog";
import { words } from "./words";
import { YourData } from "./YourData";
import "./devices.css";

interface Listed {
  devices: PlayerDevice[];
  reload: () => void;
}

export function Devices() {
  const deleted = useSignal(false);
  const load = useLoad(players.devices, [token.value]);
  if (deleted.value) {
    return (
      <Page title={common.devices}>
        <div class="paper stack">
          <p role="status">{words.deleted}</p>
          <a class="button primary" href={href("/")}>
            {common.home}
          </a>
        </div>
      </Page>
    );
  }
  return (
    <Page title={common.devices}>
      {load.value ? (
        <>
          <DeviceList devices={load.value} reload={load.retry} />
          <Recovery devices={load.value} reload={load.retry} />
          <YourData onDeleted={() => (deleted.value = true)} />
        </>
      ) : (
        <UnloadedPart load={load} />
      )}
    </Page>
  );
}

const nameOf = (device: PlayerDevice) => (device.label ? isolate(device.label) : words.aBrowser);

/** With the hour, since two devices may have one name and one day. */
function moment(seconds: number): string {
  const hour = new Date(seconds * 1000).toLocaleTimeString("en-GB", { timeStyle: "short" });
  return `${date(seconds * 1000)} – ${n(hour)}`;
}

function DeviceList({ devices, reload }: Listed) {
  const link = useSignal<DeviceLink | null>(null);
  const removing = useSignal<PlayerDevice | null>(null);
  const { run, busy, error } = useAction();
  const makeLink = () => run(async () => (link.value = await players.makeLink()));
  const used = useSignal(false);
  const count = useRef(devices.length);
  // Another device in the list has most likely used the link.
  useEffect(() => {
    used.value = link.peek() !== null && devices.length > count.current;
    if (used.peek()) link.value = null;
    count.current = devices.length;
  }, [devices.length]);
  const doomed = removing.value;
  return (
    <section class="paper stack">
      <h2>{words.yourDevices}</h2>
      <ul class="devices" aria-live="polite">
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>{nameOf(device)}</b>
              <span class="hint">
                {device.current ? words.thisDevice : words.lastSeen(date(device.seen_at * 1000))}
              </span>
              {devices.length > 1 && (
                <span class="hint">{words.addedAt(moment(device.added_at))}</span>
              )}
            </span>
            {!device.current && (
              <button
                type="button"
                class="button"
                aria-label={words.removeNamed(nameOf(device))}
                onClick={() => (removing.value = device)}
              >
                {words.remove}
              </button>
            )}
          </li>
        ))}
      </ul>
      {used.value && (
        <p class="notice" role="status">
          {words.otherAdded}
        </p>
      )}
      <button type="button" class="button primary" aria-busy={busy} onClick={makeLink}>
        {words.addDevice}
      </button>
      <Alert message={error} />
      {link.value && (
        <LinkDialog link={link.value} look={reload} onClose={() => (link.value = null)} />
      )}
      {doomed && (
        <Confirm
          title={words.removeNamed(nameOf(doomed))}
          action={words.remove}
          onConfirm={() => players.removeDevice(doomed.id).then(reload)}
          onClose={() => (removing.value = null)}
        >
          <p>{words.removing}</p>
          {doomed.recovery_made_at !== null && <p class="notice">{words.endsCode}</p>}
        </Confirm>
      )}
    </section>
  );
}

function Recovery({ devices, reload }: Listed) {
  const code = useSignal<string | null>(null);
  const replacing = useSignal(false);
  const { run, busy, error } = useAction();
  const madeAt = Math.max(...devices.map((device) => device.recovery_made_at ?? 0));
  async function make() {
    code.value = await players.makeRecoveryCode();
    reload();
  }
  function makeOrAsk() {
    if (madeAt) replacing.value = true;
    else run(make);
  }
  return (
    <section class="paper stack">
      <h2>{words.recoveryCode}</h2>
      <p>{madeAt ? words.codeMade(date(madeAt * 1000)) : words.codeAdvice}</p>
      <button type="button" class="button" aria-busy={busy} onClick={makeOrAsk}>
        {madeAt ? words.replaceCode : words.makeCode}
      </button>
      <Alert message={error} />
      <a class="plain centered" href={href("/devices/add")}>
        {words.haveCode}
      </a>
      {replacing.value ? (
        <Confirm
          title={words.replaceCode}
          action={words.replace}
          onConfirm={make}
          onClose={() => (replacing.value = false)}
        >
          <p>{words.replacing}</p>
        </Confirm>
      ) : (
        code.value && (
          <Dialog title={words.recoveryCode} onClose={() => (code.value = null)}>
            <p class="recovery-code" dir="ltr">
              {code.value.split("-").map((group, at) => (
                <span key={at}>{n(group)}</span>
              ))}
            </p>
            <p>{words.writeDown}</p>
            <Copy secret text={code.value} label={words.recoveryCode} action={words.copyCode} />
          </Dialog>
        )
      )}
    </section>
  );
}
