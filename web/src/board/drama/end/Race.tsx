import { list, n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import { backend } from "../../../backend";
import { UnloadedPart } from "../../../ui/loading/Unloaded";
import { useLoad } from "../../../ui/loading/useLoad";
import { nameOf, type Scene } from "../../scene";
import { plot } from "./plot";
import { closeness, words } from "./story";

// Lines differ by more than their color.
const DASHES = ["none", "7 6", "1 6", "12 6 1 6"];

/** How close it was: a sentence, and each seat's codes left, turn by turn. */
export function Race({ scene, table }: { scene: Scene; table: string }) {
  const load = useLoad(() => backend.race(table), [table]);
  const race = load.value?.codes;
  return (
    <div class="race">
      <p class="closeness" aria-live="polite">
        {race && closeness(scene, race)}
      </p>
      {race ? (
        <Chart scene={scene} race={race} />
      ) : (
        <UnloadedPart load={load} failed={words.noRace} />
      )}
    </div>
  );
}

function Chart({ scene, race }: { scene: Scene; race: number[][] }) {
  const { rungs, lines } = plot(race);
  const spoken = race.map((codes, seat) => `${nameOf(scene, seat)}: ${list(codes.map(n))}`);
  const color = (seat: number) => scene.sitters[seat]?.color;
  return (
    <figure>
      <figcaption>{words.chart}</figcaption>
      <div class="plot" dir="ltr" role="img" aria-label={spoken.join(". ")}>
        {rungs.map(({ codes, y }) => (
          <span key={codes} class="rung" style={{ top: `${y}%` }}>
            {n(codes)}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ points }, seat) => (
            <g key={seat} stroke={color(seat)}>
              <polyline points={points.join(" ")} stroke-dasharray={DASHES[seat]} />
              <path d={`M${points.at(-1)}h0.01`} />
            </g>
          ))}
        </svg>
        {lines.map(({ labelTop }, seat) => (
          <span key={seat} class="runner" style={{ top: labelTop, color: color(seat) }}>
            <b>{n(race[seat]?.at(-1) ?? 0)}</b>
            <bdi>{seat === scene.view.seat ? common.you : scene.sitters[seat]?.short}</bdi>
          </span>
        ))}
      </div>
    </figure>
  );
}
