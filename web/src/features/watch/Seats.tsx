import { common } from "../../app/words";
import { Avatar } from "../../board/drama/Avatar";
import type { Scene } from "../../board/scene";
import { words as table } from "../../board/words";
import { CodeRow } from "../../ui/pieces/Tile";
import { words } from "./words";

function status({ view, sitters }: Scene, seat: number): string {
  if (view.winners.includes(seat)) return words.right;
  if (view.out.includes(seat)) return words.out;
  if (sitters[seat]?.standIn) return words.standIn;
  if (sitters[seat]?.connected === false) return common.away;
  return seat === view.turn ? words.toMove : "";
}

/** Everyone at the table, behind their face-down tiles. */
export function Seats({ scene }: { scene: Scene }) {
  const { view, sitters, length } = scene;
  return (
    <ul class="watch-seats" aria-label={table.players}>
      {sitters.map((sitter, seat) => (
        <li
          key={seat}
          class={view.out.includes(seat) ? "out" : undefined}
          aria-current={seat === view.turn}
        >
          <Avatar sitter={sitter} />
          <b class="name" dir="auto">
            {sitter.name}
          </b>
          <div aria-hidden="true">
            <CodeRow code={"? ".repeat(length).trim()} />
          </div>
          <small>{status(scene, seat)}</small>
        </li>
      ))}
    </ul>
  );
}
