import { n } from "../../app/bilingual";
import type { Review } from "../../backend/generated/types";
import { Avatar } from "../../board/drama/Avatar";
import type { Sitter } from "../../board/seats";
import { words } from "./words";

interface Props {
  review: Review;
  names: string[];
  sitters: Sitter[];
  seat: number;
  step: number;
  onSeat: (seat: number) => void;
}

/** A button for each seat. It shows the player's accuracy at first, and then their codes left. */
export function Legend({ review, names, sitters, seat, step, onSeat }: Props) {
  return (
    <fieldset class="legend">
      <legend class="unseen">{words.seat}</legend>
      {review.seats.map(({ codes, accuracy }, at) => (
        <button
          key={at}
          type="button"
          style={{ "--seat": sitters[at]?.color }}
          aria-pressed={at === seat}
          onClick={() => onSeat(at)}
        >
          <Avatar sitter={sitters[at]} />
          <span class="name" dir="auto">
            {names[at]}
          </span>
          <b>
            {step
              ? words.codes(codes[step] ?? 0)
              : words.accuracy(accuracy === null ? null : n(Math.round(100 * accuracy)))}
          </b>
        </button>
      ))}
    </fieldset>
  );
}
