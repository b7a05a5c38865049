import { n } from "../app/bilingual";
import { common } from "../app/words";
import { Icon } from "../ui/Icon";
import { nameOf, opponents, type Scene } from "./scene";
import { words } from "./words";

/** Everyone at the table, with the one to move lit. */
export function Players({ scene }: { scene: Scene }) {
  const { view } = scene;
  const seats = view.seat === null ? opponents(scene) : [view.seat, ...opponents(scene)];
  return (
    <>
      <ul class="players" aria-label={words.players}>
        {seats.map((seat) => {
          const moving = seat === view.turn;
          const out = view.out.includes(seat);
          const right = view.winners.includes(seat);
          const { bird: bot, standIn, connected } = scene.sitters[seat] ?? {};
          const own = seat === view.seat;
          return (
            <li
              key={seat}
              class={`chip ${own ? "own" : ""} ${out ? "out" : ""}`}
              aria-current={moving}
            >
              {right && <Icon name="star" />}
              {!right && (standIn || (bot && view.players === 2)) && <Icon name="bot" />}
              <span class="name" dir="auto">
                {moving && own ? words.yourTurn : nameOf(scene, seat)}
              </span>
              {(out || right) && <span class="unseen">{out ? words.isOut : words.wasRight}</span>}
              {connected !== undefined && (
                <span
                  class={`presence ${connected ? "" : "away"}`}
                  role="img"
                  aria-label={standIn ? words.standIn : connected ? common.connected : common.away}
                />
              )}
            </li>
          );
        })}
      </ul>
      <span
        class="cards-left"
        role="img"
        aria-label={words.cardsLeft(view.cards_left)}
        title={words.cardsLeft(view.cards_left)}
      >
        <Icon name="cards" />
        {n(view.cards_left)}
      </span>
    </>
  );
}
