import { isolate } from "../../app/bilingual";
import { go } from "../../app/router";
import { botLevel } from "../../app/settings";
import { common, type Level, levelNames } from "../../app/words";
import type { TableSession } from "../../backend/backend";
import type { Snapshot } from "../../backend/generated/types";
import { playerNames } from "../../board/seats";
import { hasCenter } from "../../board/variant";
import { Alert, Form, useAction } from "../../ui/controls/action";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { Offline } from "../play/Offline";
import { Series } from "../play/parts/Series";
import { Invitation } from "./Invitation";
import { NameField, nameToSend } from "./NameField";
import { words } from "./words";
import "./lobby.css";

interface Props {
  live: TableSession;
  snapshot: Snapshot;
}

/** A table before its game. Opening this page takes no seat. */
export function Lobby({ live, snapshot }: Props) {
  const { players, you, host, rules, help_level: help, clock } = snapshot;
  const { run, error } = useAction();
  const names = playerNames(players);
  const open = players.some((player) => player.open);
  const own = you === null ? undefined : players[you];

  const join = async () => live.join(own?.name ?? nameToSend(true));
  const leave = () =>
    (you === host ? live.closeTable() : live.reseat(you ?? 0, "human")).then(() => go("/"));

  return (
    <Page title={words.waiting}>
      <Offline live={live} />
      <section class="paper stack">
        {!own && open && <h2>{words.invitedBy(isolate(names[host] ?? ""))}</h2>}
        <ul class="seats" aria-live="polite">
          {players.map((player, place) => (
            <li key={place} class={player.ready ? undefined : "empty"}>
              <Icon name={player.bot ? "bot" : "person"} />
              <span class="name" dir="auto">
                {player.open ? words.openSeat : names[place]}
              </span>
              <small>{role(snapshot, place)}</small>
              {you === host && place !== host && (
                <button
                  type="button"
                  class="plain"
                  onClick={() =>
                    run(() => live.reseat(place, player.open ? botLevel.value : "human"))
                  }
                >
                  {player.open ? words.addBot(levelNames[botLevel.value]) : words.freeSeat}
                </button>
              )}
            </li>
          ))}
        </ul>
        <Series snapshot={snapshot} />
        <ul class="hint terms">
          <li>{hasCenter(players.length) ? words.aimMore : words[`${rules}-hint`]}</li>
          <li>
            {words.help}: {words[`${help}-hint`]}
          </li>
          {clock && (
            <li>
              {words.clock}: {words[clock]}
            </li>
          )}
        </ul>
        <Alert message={error} />
        {(own ? !own.ready : open) && (
          <Form action={own ? words.ready : words.join} onSubmit={join}>
            {!own && <NameField />}
          </Form>
        )}
      </section>
      {own && open && <Invitation live={live} number={snapshot.number} />}
      {own && (
        <button type="button" class="button" onClick={() => run(leave)}>
          {you === host ? words.closeTable : words.leave}
        </button>
      )}
    </Page>
  );
}

function role({ players, you, host }: Snapshot, place: number): string {
  const player = players[place];
  if (!player || player.open) return "";
  if (player.bot) return words.bot(levelNames[player.bot as Level]);
  if (place === you) return common.you;
  if (!player.ready) return words.notReady;
  if (!player.connected) return common.away;
  return place === host ? words.host : common.connected;
}
