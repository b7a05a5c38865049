import type { TableInvite } from "../../../backend/backend";
import { chooseInviteAddress } from "../../../backend/inviteAddress";
import { UnloadedPart } from "../../../ui/loading/Unloaded";
import type { Loaded } from "../../../ui/loading/useLoad";
import { words } from "../words";

interface Props {
  load: Loaded<TableInvite>;
  /** What to say when the server listens on this computer alone. */
  localOnly?: string;
}

/** Why others can't open an invite, and the host's choice among this computer's addresses. */
export function InviteReach({ load, localOnly = words.localOnly }: Props) {
  const invite = load.value;
  if (!invite) return null;
  const { local_only, local_because: because, addresses = [] } = invite;
  const shown = local_only ? "" : new URL(invite.url).hostname;
  return (
    <>
      {local_only && (
        <p class="notice">
          {because ? words[REASONS[because]] : localOnly}
          {!because && <code dir="ltr">ramz --host 0.0.0.0</code>}
          {because === "container" && <code dir="ltr">RAMZ_PUBLIC_URL</code>}
        </p>
      )}
      {addresses.some(({ address }) => address !== shown) && (
        <details>
          <summary>{words.linkFails}</summary>
          <label class="stack tight">
            <span class="hint">{words.chooseAddress}</span>
            <select
              dir="ltr"
              value={shown}
              onChange={(change) => {
                chooseInviteAddress(change.currentTarget.value);
                load.retry();
              }}
            >
              {local_only && <option value="">{location.hostname}</option>}
              {addresses.map(({ address, adapter }) => (
                <option key={address} value={address}>
                  {`${address} (${adapter})`}
                </option>
              ))}
            </select>
          </label>
          {(load.delay || load.error) && <UnloadedPart load={load} failed={words.noInvite} />}
        </details>
      )}
    </>
  );
}

const REASONS = { container: "inContainer", "no-network": "noNetwork" } as const;
