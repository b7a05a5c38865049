import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../../ui/Icon";
import { words } from "../words";

const PAGE_MS = 8000;

interface Props<T> {
  title: string;
  pages: T[][];
  children: (items: T[]) => ComponentChildren;
}

/** A list that turns its own pages, since nobody scrolls a wall. */
export function Paged<T>({ title, pages, children }: Props<T>) {
  const turned = useSignal(0);
  const held = useSignal(false);
  const count = pages.length;
  const page = turned.value % count;
  const turn = (by: number) => (turned.value = (page + by + count) % count);
  useEffect(() => {
    if (count < 2 || held.value) return;
    const timer = setTimeout(() => turn(1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, count, held.value]);
  return (
    <>
      <div class="title-row">
        <h2>{title}</h2>
        {count > 1 && (
          <div class="pages">
            <button type="button" class="plain" onClick={() => (held.value = !held.value)}>
              {held.value ? words.turnPages : words.hold}
            </button>
            <IconButton icon="back" label={words.earlierPage} onClick={() => turn(-1)} />
            {words.page(page + 1, count)}
            <IconButton icon="next" label={words.laterPage} onClick={() => turn(1)} />
          </div>
        )}
      </div>
      {children(pages[page] ?? [])}
    </>
  );
}
