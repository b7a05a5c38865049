import { useSignal } from "@preact/signals";
import { n } from "../../app/bilingual";
import { common } from "../../app/words";
import { PLAYER_COUNTS } from "../../backend/generated/catalog";
import type { CompanionSheet } from "../../backend/generated/types";
import { words as table } from "../../board/words";
import { Form } from "../../ui/controls/action";
import { Choice } from "../../ui/controls/Choice";
import { tilesOf } from "../../ui/pieces/Tile";
import { CodePicker } from "./CodePicker";
import { lengthFor } from "./pad";
import { words } from "./words";

/** The players and one's own tiles, for a new sheet or for one that has a slip in them. */
export function SetUp({
  sheet,
  onDone,
}: {
  sheet?: CompanionSheet;
  onDone: (sheet: CompanionSheet) => void;
}) {
  const players = useSignal<CompanionSheet["players"]>(sheet?.players ?? 2);
  const typed = useSignal(sheet?.names ?? []);
  const hand = useSignal(sheet?.hand ?? null);
  const length = lengthFor(players.value);
  const names = Array.from({ length: players.value - 1 }, (_, at) => typed.value[at] ?? "");

  async function done() {
    if (!hand.value || tilesOf(hand.value).length !== length)
      throw new Error(words.needTiles(length));
    const entries = sheet?.entries ?? [];
    onDone({
      players: players.value,
      hand: hand.value,
      names: names.map((name) => name.trim()),
      entries,
    });
  }

  return (
    <Form action={sheet ? words.save : words.start} onSubmit={done}>
      {!sheet && (
        <Choice
          label={common.playerCount}
          value={players.value}
          options={PLAYER_COUNTS.map((count) => [count, n(count)])}
          onChange={(count) => {
            if (lengthFor(count) !== length) hand.value = null;
            players.value = count;
          }}
        />
      )}
      <div class="buttons">
        {names.map((name, at) => (
          <input
            key={at}
            dir="auto"
            maxLength={40}
            aria-label={words.opponent(at + 1)}
            placeholder={words.opponent(at + 1)}
            value={name}
            onInput={({ currentTarget }) =>
              (typed.value = names.map((old, other) => (other === at ? currentTarget.value : old)))
            }
          />
        ))}
      </div>
      <CodePicker
        key={length}
        label={table.yourTiles}
        length={length}
        start={hand.value}
        onChange={(code) => (hand.value = code)}
      />
    </Form>
  );
}
