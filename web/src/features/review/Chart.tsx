import { n } from "../../app/bilingual";
import type { Review } from "../../backend/generated/types";
import type { Sitter } from "../../board/seats";
import { words } from "./words";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [250, 76, 28, 6];
const TICKS = [1, 10, 100, 1000];
const ERRORS = ["inaccuracy", "mistake", "blunder"];

interface Props {
  review: Review;
  names: string[];
  sitters: Sitter[];
  seat: number;
  step: number;
  onStep: (step: number) => void;
}

/** Each player's codes left on a log scale, with a dot on each error and the deciding move lit. */
export function Chart({ review, names, sitters, seat, step, onStep }: Props) {
  const { seats, moves, deciding } = review;
  const top = Math.log(Math.max(...seats.map(({ codes }) => codes[0] ?? 1)));
  const gap = (WIDTH - LEFT - MARGIN) / Math.max(moves.length, 1);
  const x = (at: number) => LEFT + at * gap;
  const y = (codes = 1) => HEIGHT - MARGIN - (Math.log(codes) / top) * (HEIGHT - 2 * MARGIN);
  // The chosen line is thicker and lies on top, so that it can be found without its color.
  const order = [...[...seats.keys()].filter((at) => at !== seat), seat];
  const now = seats.map(({ codes }, at) => `${names[at]}: ${n(codes[step] ?? 0)}`).join(", ");
  return (
    <div class="chart" dir="ltr">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {TICKS.map((codes) => (
          <g key={codes} class="gridline">
            <path d={`M${LEFT} ${y(codes)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 6} y={y(codes) + 3}>
              {n(codes)}
            </text>
          </g>
        ))}
        {deciding && (
          <rect class="moment" x={x(deciding.move)} width={gap} height={HEIGHT} rx={3} />
        )}
        <path class="cursor" d={`M${x(step)} 0V${HEIGHT}`} />
        {order.map((at) => {
          const points = seats[at]?.codes
            .map((count, after) => `${x(after)},${y(count)}`)
            .join(" ");
          return (
            <g key={at} class={`line ${at === seat ? "chosen" : ""}`}>
              <polyline class="casing" points={points} />
              <polyline points={points} stroke={sitters[at]?.color} />
            </g>
          );
        })}
        {moves.map(
          ({ verdict, codes_after: after }, at) =>
            ERRORS.includes(verdict) && (
              <circle key={at} class={verdict} cx={x(at + 1)} cy={y(after)} r={3.5} />
            ),
        )}
      </svg>
      <input
        type="range"
        min={0}
        max={moves.length}
        value={step}
        aria-label={words.chart}
        aria-valuetext={`${words.step(step, moves.length)}. ${now}`}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
