import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { persist } from "../api/http";
import type { LiveTable } from "../api/live";
import type { Invite, Snapshot } from "../api/types.gen";
import { Alert, useAction } from "../components/action";
import { Copy } from "../components/Copy";
import { Icon } from "../components/Icon";
import { NameField, nameToSend } from "../components/NameField";
import { Page } from "../components/Page";
import { isolate } from "../i18n/bilingual";
import { common, type Level, levelNames } from "../i18n/common";
import { words } from "../i18n/seating";
import { token } from "../state/identity";
import { playerNames } from "../table/seats";

interface Props {
  live: LiveTable;
  snapshot: Snapshot;
}

/** A table before its game. Opening this page takes no seat. */
export function Lobby({ live, snapshot }: Props) {
  const { players, you, host, rules } = snapshot;
  const names = playerNames(players);
  const open = players.some((player) => player.open);
  const mayJoin = you === null ? open : !players[you]?.ready;
  return (
    <Page title={words.waiting}>
      {!live.online.value && (
        <p class="notice" role="status">
          {common.reconnecting}
        </p>
      )}
      <section class="paper stack">
        {you === null && open && <h2>{words.invitedBy(isolate(names[host] ?? ""))}</h2>}
        <ul class="seats" aria-live="polite">
          {players.map((player, place) => (
            <li key={place} class={player.ready ? undefined : "empty"}>
              <Icon name={player.bot ? "bot" : "person"} />
              <span class="name" dir="auto">
                {player.open ? words.openSeat : names[place]}
              </span>
              <small>
                {player.bot && words.bot(levelNames[player.bot as Level])}
                {place === you ? common.you : place === host && words.host}
                {!player.open && !player.ready && ` ${words.notReady}`}
              </small>
            </li>
          ))}
        </ul>
        <p class="hint">{players.length === 2 ? words[`${rules}-hint`] : words.aimMore}</p>
        {mayJoin && <Join live={live} known={you === null ? null : (players[you]?.name ?? null)} />}
      </section>
      {you !== null && open && <Invitation live={live} />}
    </Page>
  );
}

function Join({ live, known }: { live: LiveTable; known: string | null }) {
  const { run, busy, error } = useAction();
  async function join() {
    await live.call("POST", "join", { name: known ?? nameToSend(true), token: token.peek() });
    await live.poll();
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(join);
      }}
    >
      {!known && <NameField />}
      <Alert message={error} />
      <button type="submit" class="button primary" aria-busy={busy}>
        {known ? words.ready : words.join}
      </button>
    </form>
  );
}

function Invitation({ live }: { live: LiveTable }) {
  const invite = useSignal<Invite | null>(null);
  // A server that was restarted to let friends in has a new address to offer.
  useEffect(() => {
    let wanted = true;
    persist(
      () => live.call<Invite>("GET", "invite"),
      () => wanted,
    ).then(
      (found) => (invite.value = found),
      () => null,
    );
    return () => {
      wanted = false;
    };
  }, [live, live.online.value]);
  if (!invite.value) return null;
  const { url, local_only: localOnly } = invite.value;
  return (
    <section class="paper stack" aria-label={words.inviteLink}>
      <Copy text={url} label={words.inviteLink} action={words.copyInvite} />
      {localOnly && (
        <p class="notice">
          {words.localOnly}
          <code dir="ltr">ramz --host 0.0.0.0</code>
        </p>
      )}
      <img
        class="qr"
        src={`/api/tables/${live.id}/invite.svg?${url.length}`}
        alt={words.qr}
        width={180}
        height={180}
      />
    </section>
  );
}
