import { narrate, type Scene, turnText } from "./scene";

/** Tells a screen reader of each move, and whose turn it then is. */
export function Announcer({ scene }: { scene: Scene }) {
  const { moves, players } = scene.view;
  const first = Math.max(moves.length - players, 0);
  // Bots move faster than speech, so the last round's moves are added one by one.
  return (
    <div class="unseen announcer" role="log">
      {moves.slice(first).map((move, at) => (
        <p key={first + at}>{narrate(scene, move)}</p>
      ))}
      <p key={`turn ${moves.length}`}>{turnText(scene)}</p>
    </div>
  );
}
