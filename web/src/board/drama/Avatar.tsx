import type { Sitter } from "../seats";
import { portraitOf } from "./birds/flock";
import "./avatar.css";

interface Props {
  sitter: Sitter | undefined;
  /** In pixels. Without it, the CSS variable --avatar decides. */
  size?: number;
}

/** A bird's portrait, or a person's initial on their color. Whatever holds it supplies the name. */
export function Avatar({ sitter, size }: Props) {
  if (!sitter) return null;
  const style = { "--seat": sitter.color, "--avatar": size && `${size}px` };
  return (
    <span class="avatar" style={style} data-initial={sitter.initial} aria-hidden="true">
      {sitter.bird && <img src={portraitOf(sitter.bird)} alt="" />}
    </span>
  );
}
