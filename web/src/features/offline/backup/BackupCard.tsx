import { useSignal } from "@preact/signals";
import { n } from "../../../app/bilingual";
import { STATIC_SITE } from "../../../app/place";
import { go } from "../../../app/router";
import { Alert } from "../../../ui/controls/action";
import { OpenFile, PasteFile, SaveFile } from "../../../ui/controls/files";
import { Card } from "../Card";
import { type Restored, restoreAll, saveAll } from "./backup";
import { deviceGames } from "./deviceGames";
import { words } from "./words";

const KINDS = ["games", "puzzles", "days", "companion", "notes", "settings"] as const;

function fileName(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `ramz-backup-${local.toISOString().slice(0, 10)}.json`;
}

export function BackupCard() {
  const leftOut = useSignal(0);
  const restored = useSignal<Restored | null>(null);
  async function text() {
    restored.value = null;
    const saved = await saveAll(deviceGames);
    leftOut.value = saved.leftOut;
    return saved.text;
  }
  async function restore(file: Blob) {
    restored.value = null;
    restored.value = await restoreAll(file, deviceGames);
  }
  return (
    <Card icon="box" title={words.title}>
      <p>{words.about}</p>
      <p class="hint">{STATIC_SITE ? words.privateHere : words.private}</p>
      <SaveFile secret label={words.save} name={fileName()} text={text} />
      <Alert message={leftOut.value > 0 ? words.leftOut(leftOut.value) : null} />
      <OpenFile label={words.restore} onOpen={restore} />
      <PasteFile onOpen={restore} />
      {restored.value && <Brought restored={restored.value} />}
    </Card>
  );
}

function Brought({ restored }: { restored: Restored }) {
  const kinds = KINDS.filter((kind) => restored[kind] > 0);
  return (
    <>
      <div class="good-news" role="status">
        <p>{kinds.length ? words.restored : words.nothingNew}</p>
        {kinds.length > 0 && (
          <dl class="facts">
            {kinds.map((kind) => (
              <div key={kind}>
                <dt>{words[kind]}</dt>
                <dd>{n(restored[kind])}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {restored.otherToken && (
        <p class="hint">
          {words.seats}
          <button
            type="button"
            class="plain"
            onClick={() => go(`/move-here#${restored.otherToken}`)}
          >
            {words.moveSeats}
          </button>
        </p>
      )}
    </>
  );
}
