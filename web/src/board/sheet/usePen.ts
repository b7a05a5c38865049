import { useLayoutEffect, useMemo } from "preact/hooks";
import { TILES } from "../../backend/generated/catalog";
import { BLANK_SLOT, type Notebook } from "../../sheets/notebook";
import { numberOf } from "../../ui/pieces/Tile";
import { useBack } from "../../ui/useBack";
import type { Scene } from "../scene";
import { Pen } from "./pen";

const DIGITS = "0123456789۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩";

/** The pen that a table's parts share. Without a notebook they are only to be read. */
export function usePen(scene: Scene, notebook: Notebook | null): Pen {
  const pen = useMemo(() => new Pen(scene, notebook), [notebook]);
  pen.scene = scene;
  const open = pen.mode !== "idle";
  useBack(open, pen.close);

  // An open pen would hide the card that the coach points at, or write the tile to be crossed.
  const { card, marks } = scene.pointing ?? {};
  const wanted = card ?? marks?.find((mark) => mark.at === null)?.tiles.join();
  useLayoutEffect(() => {
    if (wanted) pen.close();
  }, [wanted]);

  useLayoutEffect(() => {
    if (!open) return;
    const onKeyDown = (event: KeyboardEvent) => type(pen, event);
    document.addEventListener("keydown", onKeyDown);
    return () => {
      document.removeEventListener("keydown", onKeyDown);
      // The tools have gone, maybe with the focus in them.
      queueMicrotask(() => pen.returnFocus());
    };
  }, [pen, open]);
  return pen;
}

function type(pen: Pen, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
  if (ctrlKey || metaKey || altKey || repeat || (target as Element).closest("input, dialog"))
    return;
  const number = key.length === 1 ? DIGITS.indexOf(key) % 10 : -1;
  if (key === "Escape") pen.close();
  else if (key === "Backspace" && pen.mode === "case") pen.backspace();
  else if (key === "Backspace") pen.mark(BLANK_SLOT);
  else if (number < 0) return;
  else if (pen.mode === "case") pen.fill(String(number));
  else if (pen.mode === "marking" && pen.tool.value === "maybe") pen.pencil(number);
  // The color is still to be chosen.
  else pen.focusStrip(TILES.findIndex((tile) => numberOf(tile) === number));
}
