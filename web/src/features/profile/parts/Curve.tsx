import { date, isolate } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { words } from "../words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [304, 132, 40, 8, 10, 22];
/** With more, the dots would run together. */
const MOST_DOTS = 30;

export interface Point {
  /** In Unix time. */
  at: number;
  value: number;
  /** The screen that shows its game. */
  link?: string;
  /** Stands in the table in place of the date. */
  label?: string;
}

interface Props {
  title: string;
  /** What the values are. */
  measure: string;
  /** Oldest first, and at least one. */
  points: Point[];
  /** The values of the grid's lines, lowest first. */
  grid: number[];
  say: (value: number) => string;
}

/** A value from game to game, as a picture and as a table. */
export function Curve({ title, measure, points, grid, say }: Props) {
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const [first, last] = [points[0], points[points.length - 1]] as [Point, Point];
  const x = (at: number) =>
    LEFT + (WIDTH - LEFT - RIGHT) * (points.length > 1 ? at / (points.length - 1) : 0.5);
  const y = (value: number) => TOP + (HEIGHT - TOP - BOTTOM) * ((high - value) / (high - low));
  const line = points.map(({ value }, at) => `${x(at)},${y(value)}`).join(" ");
  const [from, to] = [first, last].map(({ at }) => date(at * 1000));
  return (
    <figure class="curve">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}: ${words.fromTo(say(first.value), say(last.value))}`}
      >
        {grid.map((value) => (
          <g key={value}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(value)} y2={y(value)} />
            <text x={LEFT - 7} y={y(value) + 4} text-anchor="end">
              {say(value)}
            </text>
          </g>
        ))}
        <polygon points={`${x(0)},${y(low)} ${line} ${x(points.length - 1)},${y(low)}`} />
        <polyline points={line} />
        {points.length <= MOST_DOTS &&
          points.map(({ value }, at) => <circle key={at} cx={x(at)} cy={y(value)} r={2.5} />)}
        <circle class="latest" cx={x(points.length - 1)} cy={y(last.value)} r={5} />
        {from !== to && (
          <text x={LEFT} y={HEIGHT - 4}>
            {isolate(from as string)}
          </text>
        )}
        <text
          x={x(points.length - 1)}
          y={HEIGHT - 4}
          text-anchor={points.length > 1 ? "end" : "middle"}
        >
          {isolate(to as string)}
        </text>
      </svg>
      <details>
        <summary>{words.asTable}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.game}</th>
              <th scope="col">{measure}</th>
            </tr>
          </thead>
          <tbody>
            {[...points].reverse().map(({ at, value, link, label = date(at * 1000) }, row) => (
              <tr key={row}>
                <td>{link ? <a href={href(link)}>{label}</a> : label}</td>
                <td>{say(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
