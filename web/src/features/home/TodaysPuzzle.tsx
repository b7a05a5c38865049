import { href } from "../../app/place";
import { common } from "../../app/words";
import { Icon } from "../../ui/Icon";
import { dayName, PUZZLE_LEVELS, streak } from "../puzzles/attempts";
import { solutionOf } from "../puzzles/guesses";
import { useToday } from "../puzzles/useToday";
import { words as puzzle } from "../puzzles/words";
import { words } from "./words";

/** A calendar leaf, how many of the day's puzzles are solved, and the streak. */
export function TodaysPuzzle() {
  const today = useToday().value?.today;
  const [day, ...month] = today ? dayName(today).split(" ") : [];
  const solved = PUZZLE_LEVELS.filter((level) => today && solutionOf({ level, seed: today }));
  const days = today ? streak(today) : 0;
  return (
    <a class="paper todays-puzzle" href={href("/puzzles")}>
      <span class="leaf">
        <b>{day ?? <Icon name="calendar" />}</b>
        <small>{month.join(" ")}</small>
      </span>
      <span>
        <b>{common.puzzle}</b>
        <small>
          {solved.length ? words.solvedOf(solved.length, PUZZLE_LEVELS.length) : words.puzzlesWait}
        </small>
      </span>
      {days > 0 ? (
        <span
          class={`flame ${solved.length ? "lit" : ""}`}
          role="img"
          aria-label={puzzle.streak(days)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 1-4 3-6 0 2 1 3 2 3 1-3-1-6 2-10z" />
          </svg>
          {words.days(days)}
        </span>
      ) : (
        <Icon name="next" />
      )}
    </a>
  );
}
