import { common, levelNames } from "../../app/words";
import { Icon } from "../../ui/Icon";
import { nameOf, opponents, type Scene, turnText } from "../scene";
import { Avatar } from "./Avatar";
import { SoundOffer } from "./bar/SoundOffer";
import { answerIn, latest, speechOf } from "./bar/speech";
import { words } from "./words";
import "./bar/opposite.css";

/** Who sits across the table, what they have just said, and whose turn it is. */
export function Opposite({ scene }: { scene: Scene }) {
  const { view, table } = scene;
  const seats = opponents(scene);
  const lone = seats.length === 1 ? seats[0] : undefined;
  const mine = view.turn !== null && view.turn === view.seat;
  const asked = latest(view.moves, (move) => move.ask);
  const speech = lone === undefined ? null : speechOf(scene, lone);
  const topic = seats.map((seat) => answerIn(view.moves, asked, seat)).find(Boolean)?.text;
  return (
    <div class={`opposite ${lone === undefined ? "several" : "lone"}`}>
      <ul class="players" aria-label={words.players}>
        {seats.map((seat) => (
          <Rival key={seat} scene={scene} seat={seat} asked={lone === undefined ? asked : null} />
        ))}
      </ul>
      <div class="turn-line">
        {lone !== undefined && view.turn !== lone && (
          <span class="name" dir="auto" aria-hidden="true">
            {nameOf(scene, lone)}
          </span>
        )}
        <b key={view.turn} class={`turn ${mine ? "mine" : ""}`}>
          {turnText({ ...scene, sitters: scene.sitters.map((it) => ({ ...it, name: it.short })) })}
        </b>
        {lone === undefined && topic && <span class="name asked-about">{topic}</span>}
        {table && view.seat !== null && <SoundOffer table={table} />}
      </div>
      {speech && (
        <p key={speech.move} class="utterance">
          <span>{speech.text}</span>
          {speech.answer && <b dir="auto">{speech.answer}</b>}
        </p>
      )}
    </div>
  );
}

/** With `asked`, the number of a move, the answer in that move stands beside the portrait. */
function Rival({ scene, seat, asked }: { scene: Scene; seat: number; asked: number | null }) {
  const { view } = scene;
  const sitter = scene.sitters[seat];
  const { level, guestBot, standIn, connected } = sitter ?? {};
  const [out, right] = [view.out.includes(seat), view.winners.includes(seat)];
  const answer = asked === null ? null : answerIn(view.moves, asked, seat)?.answer;
  return (
    <li class={out ? "out" : undefined} aria-current={seat === view.turn} title={sitter?.name}>
      <span class="face">
        <Avatar sitter={sitter} />
        {(level || guestBot) && <small class="rank">{level ? levelNames[level] : words.bot}</small>}
        {(right || standIn) && <Icon name={right ? "star" : "bot"} />}
        {connected !== undefined && (
          <span
            class={`presence ${connected ? "" : "away"}`}
            role="img"
            aria-label={standIn ? words.standIn : connected ? common.connected : common.away}
          />
        )}
      </span>
      <span class="unseen seat-name">
        {nameOf(scene, seat)} {out ? words.isOut : right && words.wasRight}
      </span>
      {answer ? (
        <b key={asked} class="utterance" dir="auto">
          {answer}
        </b>
      ) : (
        asked === -1 && (
          <span class="name" dir="auto" aria-hidden="true">
            {sitter?.short}
          </span>
        )
      )}
    </li>
  );
}
