import { useLayoutEffect, useRef } from "preact/hooks";

/** The places on the table, each with its card. One stays empty once the pile has run out. */
export type Spread = readonly (string | null)[];

/** Cards that are still face up keep their places, and new ones fill the places that came free. */
export function deal(before: Spread, faceUp: readonly string[]): Spread {
  const drawn = faceUp.filter((card) => !before.includes(card));
  const kept = before.map((card) =>
    card && faceUp.includes(card) ? card : (drawn.shift() ?? null),
  );
  return [...kept, ...drawn];
}

const PLAY_MS = 950;
const DEAL_MS = 380;

const middle = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

/** The transform that carries something from one box to another. */
function shift(from: DOMRect, to: DOMRect, part = 1): string {
  const [start, end] = [middle(from), middle(to)];
  return `translate(${(end.x - start.x) * part}px, ${(end.y - start.y) * part}px)`;
}

/** A copy of the card rises, can be read for a moment, and goes to those who answer. */
function play(card: Element, place: Element, answering: Element): void {
  const copy = document.createElement("div");
  copy.className = `${card.className} played`;
  copy.setAttribute("aria-hidden", "true");
  copy.append(...[...card.children].map((part) => part.cloneNode(true)));
  place.append(copy);
  const [from, to] = [place.getBoundingClientRect(), answering.getBoundingClientRect()];
  const flight = copy.animate(
    [
      { transform: "none", easing: "ease-out" },
      { transform: `${shift(from, to, 0.3)} rotate(-3deg) scale(1.3)`, offset: 0.25 },
      {
        transform: `${shift(from, to, 0.34)} rotate(-2deg) scale(1.3)`,
        opacity: 1,
        offset: 0.65,
        easing: "ease-in",
      },
      { transform: `${shift(from, to)} rotate(8deg) scale(0.4)`, opacity: 0 },
    ],
    PLAY_MS,
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** Only the card moves. Its place takes a tap all the while. */
function draw(card: Element): void {
  card.animate(
    [
      { transform: "translateY(-14px) rotateY(90deg) scale(0.85)", opacity: 0 },
      { transform: "none", opacity: 1 },
    ],
    { duration: DEAL_MS, delay: PLAY_MS * 0.45, easing: "ease-out", fill: "backwards" },
  );
}

/**
 * Keeps the cards in their places, and shows each one that goes being played and replaced.
 * `root` goes on an element in a `main` that holds a `.card-place` for each place of the spread.
 */
export function useDealing(faceUp: readonly string[], moving: boolean) {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef<{ spread: Spread; cards: (Element | null)[] }>({ spread: [], cards: [] });
  const spread = deal(moving ? last.current.spread : [], faceUp);
  useLayoutEffect(() => {
    const places = [...(root.current?.querySelectorAll(".card-place") ?? [])];
    const cards = places.map((place) => place.querySelector(".card:not(.played)"));
    const before = last.current.cards;
    last.current = { spread, cards };
    const answering = root.current?.closest("main")?.querySelector(".bar, .watch-seats");
    if (!moving || !answering || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [at, place] of places.entries()) {
      const [gone, come] = [before[at], cards[at]];
      if (!gone || gone === come || !place.clientWidth) continue;
      play(gone, place, answering);
      if (come) draw(come);
    }
  }, [spread.join()]);
  return { root, spread };
}
