import { n } from "../../app/bilingual";
import { words } from "../words";

const FEW = 3;

/** How many more questions can be asked before the game ends with no winner. */
export function CardsLeft({ count }: { count: number }) {
  const label = words.cardsLeft(count);
  return (
    <span class={`pile ${count <= FEW ? "few" : ""}`} role="img" aria-label={label} title={label}>
      <b>{n(count)}</b>
      <small>{words.cardsUnit(count)}</small>
    </span>
  );
}
