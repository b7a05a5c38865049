import { useSignal } from "@preact/signals";
import { n } from "../../../app/bilingual";
import { STATIC_SITE } from "../../../app/place";
import { go } from "../../../app/router";
import { engineState } from "../../../offline/engine";
import { Alert, useAction } from "../../../ui/controls/action";
import { download, OpenFile } from "../../../ui/controls/files";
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
  const { run, busy, error } = useAction();
  const saved = useSignal<{ name: string; leftOut: number } | null>(null);
  const restored = useSignal<Restored | null>(null);
  const engine = engineState.value;
  async function save() {
    saved.value = restored.value = null;
    const { text, leftOut } = await saveAll(deviceGames);
    const name = fileName();
    download(name, text);
    saved.value = { name, leftOut };
  }
  async function restore(file: File) {
    saved.value = restored.value = null;
    restored.value = await restoreAll(file, deviceGames);
  }
  return (
    <Card icon="box" title={words.title}>
      <p>{words.about}</p>
      <p class="hint">{STATIC_SITE ? words.privateHere : words.private}</p>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(save)}>
        {words.save}
      </button>
      <Alert message={error} />
      {saved.value && (
        <p class="good-news" role="status">
          {words.handedOver(saved.value.name)}{" "}
          {saved.value.leftOut > 0 && words.leftOut(saved.value.leftOut)}{" "}
          {engine.kind === "unsupported" && engine.why === "in-app" && words.inApp}
        </p>
      )}
      <OpenFile label={words.restore} onOpen={restore} />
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
