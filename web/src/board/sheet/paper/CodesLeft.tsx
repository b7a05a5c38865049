import type { Scene } from "../../scene";
import { words } from "../words";

/** How many codes are still possible, where the help counts them. */
export function CodesLeft({ scene: { help } }: { scene: Scene }) {
  if (typeof help?.codes !== "number") return null;
  return <span class="codes-left">{words.codesLeft(help.codes)}</span>;
}
