import { isolate } from "../../../app/bilingual";
import { type RowKey, TARGET } from "../../../sheets/notebook";
import { Avatar } from "../../drama/Avatar";
import { nameOf, opponents, type Scene } from "../../scene";
import { hasCenter } from "../../variant";
import { words } from "../words";

/** The sheet's rows: the target, and with a center code one for each opponent. */
export function rowsOf(scene: Scene): RowKey[] {
  const others = hasCenter(scene.view.players) ? opponents(scene) : [];
  return [TARGET, ...others.map((seat) => String(seat) as RowKey)];
}

/** Whose answers speak of a row. Nobody answers about the center. */
export function seatOf(scene: Scene, row: RowKey): number | undefined {
  if (row !== TARGET) return Number(row);
  return hasCenter(scene.view.players) ? undefined : opponents(scene)[0];
}

export function rowName(scene: Scene, row: RowKey): string {
  const seat = seatOf(scene, row);
  if (seat === undefined) return words.center;
  return row === TARGET ? words.codeOf(isolate(nameOf(scene, seat))) : nameOf(scene, seat);
}

/** A player's avatar, or the center's star. */
export function RowMark({ scene, row }: { scene: Scene; row: RowKey }) {
  const seat = seatOf(scene, row);
  if (seat !== undefined) return <Avatar sitter={scene.sitters[seat]} />;
  return <span class="center-mark" aria-hidden="true" />;
}
