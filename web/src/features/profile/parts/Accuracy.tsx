import { percent } from "../../../app/bilingual";
import type { Me } from "../../../backend/generated/types";
import { accuracyHistory, reviewMore } from "../../../backend/people/profile";
import { UnloadedPart } from "../../../ui/loading/Unloaded";
import { useLoad } from "../../../ui/loading/useLoad";
import { words } from "../words";
import { Curve } from "./Curve";

/** What is stored shows at once, and the latest games are reviewed while the profile is open. */
export function Accuracy({ played }: { played: Me["results"] }) {
  let asked = false;
  const load = useLoad(
    async () => {
      const history = await (asked ? reviewMore() : accuracyHistory());
      asked = true;
      return history;
    },
    [played.map(({ table }) => table).join()],
    ({ waiting }) => waiting > 0,
  );
  const { games = [], waiting = 0 } = load.value ?? {};
  const mean = games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length;
  return (
    <section class="paper stack tight" aria-labelledby="accuracy-title">
      <div class="title-row">
        <h2 id="accuracy-title">{words.accuracy}</h2>
        {games.length > 0 && <b class="mean-accuracy">{words.onAverage(percent(mean))}</b>}
      </div>
      {games.length > 0 && (
        <Curve
          title={words.accuracyCurve}
          measure={words.accuracy}
          points={games.map(({ table, finished_at: at, accuracy: value }) => ({
            at,
            value,
            link: `/review/${table}`,
          }))}
          grid={[0, 0.5, 1]}
          say={percent}
        />
      )}
      {!load.value || load.delay || load.error ? (
        <UnloadedPart load={load} />
      ) : (
        <p class="hint" role="status">
          {waiting
            ? words.reviewing(waiting)
            : games.length
              ? words.aboutAccuracy
              : words.noAccuracy}
        </p>
      )}
    </section>
  );
}
