import { botLevel } from "../../../app/settings";
import { common, type Level, levelNames } from "../../../app/words";
import type { Reseating, Snapshot } from "../../../backend/generated/types";
import { Avatar } from "../../../board/drama/Avatar";
import { looks } from "../../../board/seats";
import { Icon, IconButton } from "../../../ui/Icon";
import { words } from "../words";

interface Props {
  snapshot: Snapshot;
  /** Only the host has it. */
  onReseat?: (place: number, kind: Reseating["kind"]) => void;
}

/** Who sits at a table. Freeing a seat and filling it have a column each, so neither is a slip. */
export function Seats({ snapshot, onReseat }: Props) {
  const sitters = looks(snapshot.players);
  return (
    <ul class="seats" aria-live="polite">
      {snapshot.players.map((player, place) => (
        <li key={place} class={player.ready ? undefined : "empty"}>
          {player.open ? (
            <span class="vacant">
              <Icon name="person" />
            </span>
          ) : (
            <Avatar sitter={sitters[place]} />
          )}
          <span class="who">
            <span class="name" dir="auto">
              {player.open ? words.openSeat : sitters[place]?.name}
            </span>
            <small>{role(snapshot, place)}</small>
          </span>
          {onReseat && player.open && (
            <button
              key="fill"
              type="button"
              class="chip"
              onClick={() => onReseat(place, botLevel.value)}
            >
              {words.addBot(levelNames[botLevel.value])}
            </button>
          )}
          {onReseat && !player.open && place !== snapshot.host && (
            <IconButton
              key="free"
              icon="close"
              label={words.freeSeat}
              onClick={() => onReseat(place, "human")}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function role({ players, you, host }: Snapshot, place: number): string {
  const player = players[place];
  if (!player || player.open) return "";
  if (player.bot) return words.bot(levelNames[player.bot as Level]);
  if (place === you) return common.you;
  if (player.guest_bot)
    return player.connected ? words.guestBot : `${words.guestBot} – ${common.away}`;
  if (!player.ready) return words.notReady;
  if (!player.connected) return common.away;
  return place === host ? words.host : common.connected;
}
