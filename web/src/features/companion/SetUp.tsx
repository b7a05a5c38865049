import { n } from "../../app/bilingual";
import { common } from "../../app/words";
import { PLAYER_COUNTS } from "../../backend/generated/catalog";
import type { CompanionSheet } from "../../backend/generated/types";
import { words as table } from "../../board/words";
import { same } from "../../sheets/merge";
import { Form } from "../../ui/controls/action";
import { Choice } from "../../ui/controls/Choice";
import { CodePicker, isWhole } from "./CodePicker";
import { draftsOf, type SetUpDraft } from "./drafts";
import { lengthFor, type Pad } from "./pad";
import { words } from "./words";

const newSheetDrafts = draftsOf("new");

/** The players and one's own tiles, for a new sheet or for a `pad` that has a slip in them. */
export function SetUp({
  pad,
  onDone,
}: {
  pad?: Pad;
  onDone: (sheet: CompanionSheet & { title: string }) => void;
}) {
  const { sheet, title = "" } = pad?.value ?? {};
  const saved: SetUpDraft = {
    players: sheet?.players ?? 2,
    names: sheet?.names ?? [""],
    tiles: sheet?.hand ?? "",
    title,
  };
  const drafts = pad?.drafts ?? newSheetDrafts;
  const form = drafts.value.setUp ?? saved;
  const length = lengthFor(form.players);
  const names = Array.from({ length: form.players - 1 }, (_, at) => form.names[at] ?? "");

  function change(fields: Partial<SetUpDraft>) {
    const setUp = { ...form, ...fields };
    drafts.update((all) => ({ ...all, setUp: same(setUp, saved) ? undefined : setUp }));
  }

  async function done() {
    if (!isWhole(form.tiles, length)) throw new Error(words.needTiles(length));
    onDone({
      players: form.players,
      hand: form.tiles,
      names: names.map((name) => name.trim()),
      entries: sheet?.entries ?? [],
      title: form.title.trim(),
    });
    change(saved);
  }

  return (
    <Form action={pad ? words.save : words.start} onSubmit={done}>
      {pad ? (
        <input
          dir="auto"
          maxLength={200}
          aria-label={words.sheetTitle}
          placeholder={words.sheetTitle}
          value={form.title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      ) : (
        <Choice
          label={common.playerCount}
          value={form.players}
          options={PLAYER_COUNTS.map((count) => [count, n(count)])}
          onChange={(players) =>
            change({ players, tiles: lengthFor(players) === length ? form.tiles : "" })
          }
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
              change({ names: names.map((old, who) => (who === at ? currentTarget.value : old)) })
            }
          />
        ))}
      </div>
      <CodePicker
        label={table.yourTiles}
        length={length}
        tiles={form.tiles}
        onChange={(tiles) => change({ tiles })}
      />
    </Form>
  );
}
