import { n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import type { Snapshot } from "../../../backend/generated/types";
import { Avatar } from "../../../board/drama/Avatar";
import { looks } from "../../../board/seats";
import { words } from "../words";

/** The score over a table and its rematches. */
export function Series({
  snapshot: { players, you, earlier_games: earlier },
}: {
  snapshot: Snapshot;
}) {
  if (!earlier) return null;
  const sitters = looks(players);
  return (
    <ul class="series" aria-label={words.series}>
      {players.map(
        (player, place) =>
          !player.open && (
            <li key={place}>
              <Avatar sitter={sitters[place]} size={20} />
              <span class="name" dir="auto">
                {place === you ? common.you : sitters[place]?.short}
              </span>
              <b>{n(player.wins)}</b>
            </li>
          ),
      )}
    </ul>
  );
}
