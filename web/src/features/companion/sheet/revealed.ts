import { TILES } from "../../../backend/generated/catalog";
import { tilesOf } from "../../../ui/pieces/Tile";

/** A tile that is entered more often than the box has it. Your own seat is 0. */
export interface Overdrawn {
  tile: string;
  copies: number;
  seats: number[];
}

export function overdrawn(hand: string, revealed: (string | null)[]): Overdrawn[] {
  const held = [hand, ...revealed].flatMap((code, seat) =>
    code ? tilesOf(code).map((tile) => ({ tile, seat })) : [],
  );
  return [...new Set<string>(TILES)].flatMap((tile) => {
    const copies = TILES.filter((other) => other === tile).length;
    const seats = held.filter((one) => one.tile === tile).map(({ seat }) => seat);
    return seats.length > copies ? [{ tile, copies, seats: [...new Set(seats)] }] : [];
  });
}

/** The hands that can be checked. The solver would refuse the whole sheet for any other. */
export function checkable(hand: string, revealed: (string | null)[]): (string | null)[] {
  const doubtful = overdrawn(hand, revealed).flatMap(({ seats }) => seats);
  return revealed.map((code, who) => (doubtful.includes(who + 1) ? null : code));
}
