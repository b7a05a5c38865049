/** Asking the server about the player's other tables. Tabs take turns through browser storage. */

import { computed } from "@preact/signals";
import { signalTurn } from "../../app/alerts";
import { path } from "../../app/router";
import { stored } from "../../app/stored";
import { backend } from "../../backend";
import { BackendError } from "../../backend/errors";
import type { TableTurn } from "../../backend/generated/types";
import { pushBackend } from "../../backend/people/push";
import { note, type Watched, watched, watchingOn } from "./state";

const TICK_MS = 1000;
const LIVELY_MS = 10_000;
const QUIET_MS = 60_000;
const LONGEST_MS = 300_000;
/** Longer than a request may take. If its tab dies, another goes on after this. */
const ASKING_MS = 15_000;

/** When any tab last asked, and how long all must wait at least. */
const asked = stored("turns.asked", { at: 0, wait: 0 });

const others = computed(() =>
  watchingOn.value ? watched.value.filter((it) => path.value !== `/t/${it.table}`) : [],
);
const beyond = ({ turn }: Watched, mark = -1) => turn !== null && turn > mark;

/** The tables that wait for a move that the player has not heard of. */
export const news = computed(() => others.value.filter((it) => beyond(it, it.seen)));

export function dismiss(tables: Watched[]): void {
  for (const { table, turn } of tables) note(table, { seen: turn ?? undefined });
}

function isDue(): boolean {
  const tables = others.peek();
  if (!tables.length || !navigator.onLine) return false;
  const { at, wait } = asked.peek();
  const every = tables.some((it) => it.lively) ? LIVELY_MS : QUIET_MS;
  // The phone's clock may have been set back.
  return Math.abs(Date.now() - at) >= Math.max(every, wait);
}

/** Home's list says whose turn it is, and a notice above it would say it twice. */
async function listedOnHome(tables: TableTurn[]): Promise<string[]> {
  const onHome = () => path.peek() === "/" && !document.hidden;
  const seen = (table: string) => watched.peek().find((it) => it.table === table)?.seen;
  if (!onHome() || !tables.some((it) => beyond(it, seen(it.table)))) return [];
  const games = await backend.games().catch(() => null);
  return games && onHome() ? games.running.filter((it) => it.your_turn).map((it) => it.table) : [];
}

async function ask(): Promise<void> {
  const last = asked.peek();
  const before = watched.peek().map((it) => it.table);
  asked.value = { at: Date.now(), wait: ASKING_MS };
  let tables: TableTurn[];
  try {
    tables = await pushBackend.turns();
  } catch (error) {
    const wanted = error instanceof BackendError ? error.waitMs : 0;
    const wait = Math.min(Math.max(2 * last.wait, 2 * LIVELY_MS, wanted), LONGEST_MS);
    asked.value = { at: Date.now(), wait };
    return;
  }
  asked.value = { at: Date.now(), wait: 0 };
  const listed = await listedOnHome(tables);
  watched.update((known) => [
    ...tables.map((table) => ({
      ...known.find((it) => it.table === table.table),
      ...table,
      ...(listed.includes(table.table) && { seen: table.turn ?? undefined }),
    })),
    // These were opened while the answer was on its way.
    ...known.filter(({ table }) => ![...before, ...tables.map((it) => it.table)].includes(table)),
  ]);
  const unrung = others.peek().filter((it) => beyond(it, it.rung));
  for (const { table, turn } of unrung) note(table, { rung: turn ?? undefined });
  if (unrung.length) signalTurn();
}

/** Returns what stops it. */
export function watchTurns(): () => void {
  const timer = setInterval(() => isDue() && void ask(), TICK_MS);
  // A new line, or a return to the page, ends the wait that failures have built up.
  const hope = () =>
    asked.update((last) =>
      last.wait > ASKING_MS && !document.hidden ? { ...last, wait: 0 } : last,
    );
  const events = ["online", "visibilitychange"];
  for (const event of events) addEventListener(event, hope);
  return () => {
    clearInterval(timer);
    for (const event of events) removeEventListener(event, hope);
  };
}
