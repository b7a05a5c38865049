import { helpHints } from "../../../app/words";
import type { Snapshot } from "../../../backend/generated/types";
import { hasCenter } from "../../../board/variant";
import { Icon } from "../../../ui/Icon";
import { words } from "../words";

/** A table's settings, in words that need no knowledge of the game. */
export function Terms({ snapshot }: { snapshot: Snapshot }) {
  const { players, rules, help_level: help, clock } = snapshot;
  return (
    <ul class="terms">
      <li>
        <Icon name="flag" />
        {hasCenter(players.length) ? words.oneTry : words[`${rules}-hint`]}
      </li>
      <li>
        <Icon name="bulb" />
        {helpHints[help]}
      </li>
      <li>
        <Icon name="clock" />
        {clock ? words.timeForMove(words[clock]) : words.noHurry}
      </li>
      {snapshot.after_rated && (
        <li>
          <Icon name="star" />
          {words.unrated}
        </li>
      )}
    </ul>
  );
}
