import type { Advice, Mark, Sheet, Slot } from "../../backend/generated/types";
import { write } from "../../board/speech/marks";
import { scratch } from "../../sheets/editor";
import { same } from "../../sheets/merge";
import { BLANK_SLOT, Notebook, soleTile } from "../../sheets/notebook";
import { colorOf, numberOf } from "../../ui/pieces/Tile";

/** What a hint reads of a sheet: the marked slots and the crosses. */
function marksOn({ rows, crossed }: Sheet): string {
  const slots = Object.entries(rows).flatMap(([row, each]) =>
    each.map((slot, at) => {
      const says = soleTile(slot) ?? [...slot.numbers, ...slot.colors].sort().join("");
      return says && `${row}.${at}:${says}`;
    }),
  );
  return [...slots, ...crossed.map(String)].filter(Boolean).sort().join();
}

/**
 * Whether a hint that was given for one sheet still stands on another. It does while the player
 * copies its marks by hand, until all are there.
 */
export function stands(advice: Advice, before: Sheet, now: Sheet): boolean {
  const kept = (before.cases ?? []).every((old) =>
    now.cases?.some(
      (one) => one.id === old.id && same(one.cells, old.cells) && (one.struck || !old.struck),
    ),
  );
  if (!kept) return false;
  if (marksOn(before) === marksOn(now)) return true;
  if (advice.kind !== "fact") return false;
  const [was, is] = [written(before, advice), written(now, advice)];
  const settled = (mark: Mark) => mark.at === null || mark.tiles.length === 1 || whole(now, mark);
  if (marksOn(is) === marksOn(now) && advice.marks.every(settled)) return false;
  const elsewhere = (sheet: Sheet) => {
    const draft = new Notebook(scratch(sheet));
    for (const { row, at } of advice.marks) if (at !== null) draft.mark(row, at, BLANK_SLOT);
    return marksOn(draft.value);
  };
  const onTheWay = advice.marks.every((mark) => approaches(before, now, mark));
  return onTheWay && elsewhere(was) === elsewhere(is);
}

/** Whether a slot has all the numbers of a mark that leaves it several. */
function whole(sheet: Sheet, { row, at, tiles }: Mark): boolean {
  const { numbers, colors, tile } = sheet.rows[row]?.[at ?? 0] ?? BLANK_SLOT;
  const byColor = colors.length > 0 && tiles.every((one) => colors.includes(colorOf(one)));
  return tile !== null || byColor || tiles.every((one) => numbers.includes(numberOf(one)));
}

/** Whether a slot has gained only signs of the mark, and lost none of them. */
function approaches(before: Sheet, now: Sheet, { row, at, tiles }: Mark): boolean {
  if (at === null) return true;
  const [was, is] = [before.rows[row]?.[at] ?? BLANK_SLOT, now.rows[row]?.[at] ?? BLANK_SLOT];
  if (is.tile) return tiles.includes(is.tile);
  const signs = ({ numbers, colors }: Slot) => [...numbers.map(String), ...colors];
  const wanted = (sign: string) => tiles.some((tile) => tile.includes(sign));
  return (
    signs(is).every((sign) => wanted(sign) || signs(was).includes(sign)) &&
    signs(was).every((sign) => !wanted(sign) || signs(is).includes(sign))
  );
}

function written(sheet: Sheet, { marks }: Advice): Sheet {
  const draft = new Notebook(scratch(sheet));
  for (const mark of marks) write(draft, mark);
  return draft.value;
}
