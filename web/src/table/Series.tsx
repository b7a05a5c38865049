import type { Snapshot } from "../api/types.gen";
import { n } from "../i18n/bilingual";
import { common } from "../i18n/common";
import { words } from "../i18n/evening";
import { playerNames } from "./seats";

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
