import { n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import type { Snapshot } from "../../../backend/generated/types";
import { playerNames } from "../../../board/seats";
import { words } from "../words";

/** The score over a table and its rematches. */
export function Series({
  snapshot: { players, you, earlier_games: earlier },
}: {
  snapshot: Snapshot;
}) {
  const names = playerNames(players);
  if (!earlier) return null;
  return (
    <ul class="series" aria-label={words.series}>
      {players.map(
        (player, place) =>
          !player.open && (
            <li key={place}>
              <span class="name" dir="auto">
                {place === you ? common.you : names[place]}
              </span>
              <b>{n(player.wins)}</b>
            </li>
          ),
      )}
    </ul>
  );
}
