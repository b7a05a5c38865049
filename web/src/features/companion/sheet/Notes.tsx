import { useMemo } from "preact/hooks";
import type { Help } from "../../../backend/generated/types";
import { Hands } from "../../../board/sheet/hands/Hands";
import { Cases, NewCase } from "../../../board/sheet/paper/Cases";
import { Strip } from "../../../board/sheet/Strip";
import { Tools } from "../../../board/sheet/tools/Tools";
import { usePen } from "../../../board/sheet/usePen";
import { words as table } from "../../../board/sheet/words";
import { hasCenter } from "../../../board/variant";
import { TARGET } from "../../../sheets/notebook";
import { type Pad, PadNotebook } from "../pad";
import { sceneOf } from "../scene";
import { Entries, type EntriesProps } from "./Entries";

interface Props extends Omit<EntriesProps, "scene" | "sheet"> {
  pad: Pad;
  help: Help | null;
}

/** The table's own sheet, with answers that are entered by hand. */
export function Notes({ pad, help, ...entries }: Props) {
  const { sheet } = pad.value;
  const scene = sceneOf(sheet, help);
  const pen = usePen(
    scene,
    useMemo(() => new PadNotebook(pad), [pad]),
  );
  return (
    <div class="stack tight">
      <Hands scene={scene} pen={pen} />
      <section
        class={`paper sheet ${hasCenter(sheet.players) ? "several" : "one"} of-${scene.length}`}
        aria-label={table.sheet}
      >
        <Entries scene={scene} sheet={sheet} {...entries} />
        <div class="sheet-line">
          <NewCase pen={pen} row={TARGET} />
        </div>
        <Cases scene={scene} pen={pen} />
      </section>
      <Strip scene={scene} pen={pen} />
      <Tools scene={scene} pen={pen} options={null} onDeclare={pen.close} />
    </div>
  );
}
