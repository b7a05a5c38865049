/** Cut a list into pages of at most `size`. The first `pinned` items lead every page. */
export function pagesOf<T>(items: T[], size: number, pinned = 0): T[][] {
  if (items.length <= size) return [items];
  const [leaders, rest] = [items.slice(0, pinned), items.slice(pinned)];
  const room = size - pinned;
  return Array.from({ length: Math.ceil(rest.length / room) }, (_, page) => [
    ...leaders,
    ...rest.slice(page * room, (page + 1) * room),
  ]);
}
