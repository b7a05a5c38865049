import { n } from "../../../app/bilingual";
import { MAX_CASES, POSITIONS } from "../../../backend/generated/catalog";
import type { SheetCase } from "../../../backend/generated/types";
import { type Cells, cellAt, isTile, settledCells } from "../../../sheets/cases";
import type { RowKey } from "../../../sheets/notebook";
import { Arrows } from "../../../ui/controls/Arrows";
import { Icon } from "../../../ui/Icon";
import { TileFace, tileName } from "../../../ui/pieces/Tile";
import { hasCenter } from "../../variant";
import { RowMark, rowName } from "../hands/rows";
import { Numeral } from "../hands/SlotFace";
import type { Pen, PenProps } from "../pen";
import { words } from "../words";
import { useReveal } from "./useReveal";

export function NewCase({ pen, row }: { pen: Pen; row: RowKey }) {
  const full = (pen.cases.value?.length ?? 0) >= MAX_CASES;
  return (
    <button type="button" class="new-case" disabled={full} onClick={() => pen.addCase(row)}>
      {!full && <Icon name="plus" />}
      {full ? words.casesFull : words.newCase}
    </button>
  );
}

/** The ways that a hand may be, as rows under its columns. */
export function Cases({ scene, pen }: PenProps) {
  const { cursor } = pen;
  const cases = pen.cases.value ?? [];
  const box = useReveal<HTMLElement>(".open, .next", cursor);
  if (!cases.length) return null;
  const atEnd = cursor.mode === "case" && cursor.at >= scene.length && cases.length < MAX_CASES;
  return (
    <section ref={box} class="cases" aria-label={words.cases}>
      <Arrows label={words.cases} class="case-rows" columns={scene.length}>
        {cases.flatMap((one, at) => [
          <CaseRow
            key={one.id}
            scene={scene}
            pen={pen}
            shown={one}
            number={at + 1}
            cursor={cursor.mode === "case" && cursor.id === one.id ? cursor.at : null}
          />,
          atEnd && cursor.id === one.id && (
            <NextCase key="next" cells={settledCells(pen.written, one.row)} length={scene.length} />
          ),
        ])}
      </Arrows>
      {cases.length > MAX_CASES && <p class="hint">{words.casesUnsent}</p>}
    </section>
  );
}

interface RowProps extends PenProps {
  shown: SheetCase;
  number: number;
  /** Where the pen is, if it is in this case. */
  cursor: number | null;
}

function CaseRow({ scene, pen, shown, number, cursor }: RowProps) {
  const { id, row, cells, struck } = shown;
  const open = cursor !== null;
  const several = hasCenter(scene.view.players);
  const name = [words.case(number), several && rowName(scene, row), struck && words.struck];
  return (
    <div class={`case ${open ? "open" : ""} ${struck ? "struck" : ""}`}>
      <span class="columns">
        {POSITIONS.slice(0, scene.length).map((letter, at) => {
          const cell = cellAt(cells, at);
          const text = cell ? (isTile(cell) ? tileName(cell) : n(cell)) : words.gap;
          return (
            <button
              key={letter}
              type="button"
              aria-label={`${name.filter(Boolean).join(" — ")} — ${letter}: ${text}`}
              aria-current={cursor === at}
              disabled={!pen.writes}
              onClick={() => pen.openCase(id, at)}
            >
              <Cell cell={cell} />
            </button>
          );
        })}
      </span>
      <span class="case-number" aria-hidden="true">
        {several ? <RowMark scene={scene} row={row} /> : n(number)}
      </span>
    </div>
  );
}

/** Where the next tap on the strip will write. */
function NextCase({ cells, length }: { cells: Cells; length: number }) {
  const row = Array.from({ length }, (_, at) => cellAt(cells, at));
  const first = Math.max(row.indexOf(undefined), 0);
  return (
    <div class="case next" aria-hidden="true">
      <span class="columns">
        {row.map((cell, at) => (
          <span key={POSITIONS[at]} aria-current={at === first}>
            <Cell cell={cell?.charAt(0)} />
          </span>
        ))}
      </span>
    </div>
  );
}

function Cell({ cell }: { cell?: string }) {
  if (!cell) return null;
  return isTile(cell) ? <TileFace tile={cell} /> : <Numeral value={Number(cell)} />;
}
