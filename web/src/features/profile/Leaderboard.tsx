import { useSignal } from "@preact/signals";
import { n } from "../../app/bilingual";
import { href } from "../../app/place";
import { playerName } from "../../app/settings";
import { common } from "../../app/words";
import type { Leader, Me } from "../../backend/generated/types";
import { leaderboard, myStanding } from "../../backend/people/profile";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { Listing } from "./parts/Listing";
import { words } from "./words";
import "./styles/leaderboard.css";

async function standings(): Promise<{ me: Me; leaders: Leader[] }> {
  const me = await myStanding();
  return { me, leaders: me.public ? (await leaderboard()).leaders : [] };
}

export function Leaderboard() {
  const load = useLoad(standings, []);
  const saved = useSignal<Me | null>(null);
  if (!load.value) return <Unloaded load={load} />;
  const { leaders } = load.value;
  const me = saved.value ?? load.value.me;
  if (!me.public) {
    return (
      <Page title={words.leaderboard}>
        <div class="paper stack centered">
          <p>{words.turnedOff}</p>
          <a class="button" href={href("/me")}>
            {words.profile}
          </a>
        </div>
      </Page>
    );
  }
  const apart = me.rated_games > 0 && !leaders.some(({ you }) => you);
  const name = me.name ?? playerName.value.trim();
  const rows = [...leaders, ...(apart ? [{ ...me, rank: 0, name, you: true }] : [])];
  return (
    <Page title={words.leaderboard}>
      <section class="paper stack tight" aria-label={words.rating}>
        {!leaders.length && <p class="centered">{apart ? words.beFirst : words.nobodyYet}</p>}
        {rows.length > 0 && (
          <table class="leaders">
            <thead>
              <tr>
                {[words.rank, common.player, words.rating, words.games].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((leader) => (
                <Row key={leader.rank} leader={leader} />
              ))}
            </tbody>
          </table>
        )}
        {apart && <p class="hint">{words.onlyYouSee}</p>}
        {rows.some((it) => it.provisional) && <p class="hint">{words.aboutProvisional}</p>}
        <a class="button" href={href("/find")}>
          {words.playRated}
        </a>
      </section>
      <Listing
        me={me}
        onChange={(changed) => {
          saved.value = changed;
          load.retry();
        }}
      />
    </Page>
  );
}

/** With rank 0, it is the reader's own row below the list. */
function Row({
  leader: { rank, name, rating, provisional, rated_games, you },
}: {
  leader: Leader;
}) {
  return (
    <tr aria-current={you || undefined}>
      <td>
        <span class="standing-place" data-rank={rank}>
          {rank ? n(rank) : "–"}
        </span>
      </td>
      <th scope="row">
        <span>
          <bdi class="name">{name}</bdi> {you && <small>{common.you}</small>}
        </span>
      </th>
      <td>
        {n(rating)}
        {provisional && "*"}
      </td>
      <td>{n(rated_games)}</td>
    </tr>
  );
}
