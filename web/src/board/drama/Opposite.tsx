import { Players } from "../Players";
import type { Scene } from "../scene";

/** Who sits across the table, and whose turn it is. */
export function Opposite({ scene }: { scene: Scene }) {
  return <Players scene={scene} />;
}
