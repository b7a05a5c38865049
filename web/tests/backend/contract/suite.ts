/**
 * What every Backend does. Each case runs against the server and against the worker, and what it
 * returns must be the same for both.
 */

import { chosenLanguage } from "../../../src/app/settings";
import { keep } from "../../../src/app/stored";
import type { Backend, TableHost, TableSession } from "../../../src/backend/backend";
import { CARDS } from "../../../src/backend/generated/catalog";
import type { NewTable, Question, SeatView } from "../../../src/backend/generated/types";
import { localBackend, localHost } from "../../../src/backend/local/local";
import { dismiss, post, refused, waiting } from "../../../src/backend/outbox/outbox";
import { startSending } from "../../../src/backend/outbox/sending";
import { remoteHost } from "../../../src/backend/remote/host";
import { remoteBackend } from "../../../src/backend/remote/remote";
import { BLANK_SHEET, sendable } from "../../../src/sheets/notebook";
import { equal, refusal, until } from "./checks";

interface Stage {
  backend: Backend;
  host: TableHost;
  /** A finished game's record, and a companion sheet's text. */
  files: { record: string; sheet: string };
  sit(wish?: Partial<NewTable>): Promise<TableSession>;
  follow(table: string): Promise<TableSession>;
}

const PAIR: Partial<NewTable> = { others: ["human"], sharing: ["Ali"] };

const viewOf = (table: TableSession) => table.snapshot.value?.view as SeatView;
const myTurn = (table: TableSession) =>
  until(() => table.snapshot.value?.options?.ask && !table.pending.value.length && viewOf(table));
const question = ({ face_up: cards }: SeatView) =>
  CARDS[cards[0] as keyof typeof CARDS][0] as Question;

async function uncover(table: TableSession, seat: number): Promise<SeatView> {
  table.uncover(seat);
  return until(() => viewOf(table).seat === seat && viewOf(table));
}

async function resign(table: TableSession): Promise<void> {
  table.play({ resign: true });
  await until(() => viewOf(table).over && !table.pending.value.length);
}

async function reviewed(backend: Backend, id: string) {
  for (;;) {
    const shown = await backend.review(id);
    if (shown.review) return shown;
  }
}

const CASES: Record<string, (stage: Stage) => Promise<unknown>> = {
  async "a bot answers a move, and the table shows only one's own tiles"({ sit, follow }) {
    const table = await sit();
    const other = await follow(table.id);
    const before = await myTurn(table);
    table.play({ ask: question(before) });
    table.play({ ask: question(before) });
    const count = before.moves.length;
    for (const each of [table, other]) await until(() => viewOf(each).moves.length === count + 2);
    const { moves, hand, hands, center } = viewOf(table);
    equal([moves[count]?.seat, moves[count]?.ask], [before.seat, question(before)]);
    equal([hand, hands, center], [before.hand, null, null]);
    return Object.keys(table.snapshot.value ?? {}).sort();
  },

  async "a move counts once, and one that comes too late is refused"({ sit, host }) {
    const table = await sit(PAIR);
    const { id, onDevice } = table;
    const move = { number: 0, seat: 0, move: { ask: question(viewOf(table)) } };
    const first = await host.move(id, move);
    equal((await host.move(id, move)).version, first.version);
    post({ kind: "move", subject: id, onDevice, load: { ...move, move: { pass: true } } });
    const [key, errand] = await until(() => refused.value[0]);
    dismiss(key);
    equal((await host.snapshot(id, null)).view?.moves.length, 1);
    return [errand.refusal, await refusal(host.move(id, { ...move, number: 1 }))];
  },

  async "a shared phone shows the tiles of the seat that asks, and no others"({ sit }) {
    const table = await sit({ ...PAIR, clock: 60 });
    equal([viewOf(table).hand, table.snapshot.value?.held], [null, [0, 1]]);
    const first = await uncover(table, 0);
    await until(() => table.snapshot.value?.time_left);
    table.play({ ask: question(first) });
    await until(() => viewOf(table).moves.length);
    table.uncover(null);
    const second = await uncover(table, 1);
    await resign(table);
    table.uncover(null);
    equal([viewOf(table).hands, viewOf(table).winners], [[first.hand, second.hand], [0]]);
    return refusal(table.hint({}));
  },

  async "notes outlast this browser's copy, and a stale sheet is refused"({ sit, follow, host }) {
    const table = await sit();
    const seat = viewOf(table).seat ?? -1;
    table.notebook(seat).cross(3, 7);
    await until(() => !waiting("notes", table.id).length);
    table.close();
    keep(`notes-copy.${table.id}.${seat}`, null);
    const notebook = (await follow(table.id)).notebook(seat);
    equal(await until(() => notebook.value.crossed.length > 0 && notebook.value.crossed), [3, 7]);
    const stale = { revision: 1, base: 0, sheet: sendable(BLANK_SHEET) };
    return [await host.notes(table.id, seat), await refusal(host.saveNotes(table.id, seat, stale))];
  },

  async "hints come during a game, and its secrets only after it"({ sit, backend }) {
    const table = await sit({ help: "paper" });
    const view = await myTurn(table);
    equal((await table.hint({ kind: "fact", sheet: BLANK_SHEET })).kind, "fact");
    equal((await table.hint({ kind: "card" })).kind, "card");
    const { id } = table;
    const early = [backend.race, backend.review, backend.record].map((ask) => refusal(ask(id)));
    const refusals = await Promise.all(early);
    await resign(table);
    equal((await backend.record(id)).hands[view.seat ?? -1], view.hand);
    equal((await backend.race(id)).codes.length, 2);
    equal((await reviewed(backend, id)).you, view.seat);
    return refusals;
  },

  async "the list follows a game to its end, and a rematch is made once"({ sit, follow, backend }) {
    const table = await sit({ others: ["medium"] });
    await myTurn(table);
    const entry = (games: { table: string }[]) => games.find((it) => it.table === table.id);
    const { running } = await backend.games();
    equal(running.find((it) => it.table === table.id)?.your_turn, true);
    await resign(table);
    const after = await backend.games();
    equal([entry(after.running), after.finished[0]?.table], [undefined, table.id]);
    equal(after.finished[0]?.outcome, "lost");
    const next = await table.rematch();
    equal(await table.rematch(), next);
    equal((await follow(next)).snapshot.value?.earlier_games, 1);
    return after.record.find(({ level }) => level === "medium");
  },

  async "bad wishes are refused in the player's language"({ backend }) {
    const refusals = [];
    for (const chosen of ["fa", "en"] as const) {
      chosenLanguage.value = chosen;
      refusals.push(
        await refusal(backend.openTable({ name: "x".repeat(25), others: ["easy"] })),
        await refusal(backend.openTable({ name: "Sara", others: ["human"], sharing: [] })),
        await refusal(backend.puzzle({ level: "easy", seed: "2999-01-01" })),
        await refusal(backend.guessPuzzle({ level: "easy", seed: "3" }, "1b")),
        await refusal(backend.review("0".repeat(24))),
        await refusal(backend.reviewRecord(new Blob(["{}"]))),
        await refusal(backend.parseCompanionSheet(new Blob(["players 9"]))),
      );
    }
    return refusals;
  },

  async "a table that isn't there says so"({ backend }) {
    const table = await backend.table("aaaaaaaaaaaaaa");
    return until(() => table.missing.value);
  },

  async "lessons and puzzles"({ backend }) {
    const id = { level: "medium", seed: "2026-03-21" } as const;
    const before = await backend.puzzleDay();
    const { today, ...puzzle } = await backend.puzzle(id);
    equal([before.today, (await backend.puzzleDay()).today].includes(today), true);
    const wrong = "0b 1b 1w 2b 2w";
    return [
      await backend.lesson("duel"),
      await backend.lesson("center"),
      puzzle,
      await backend.guessPuzzle(id, wrong),
      await backend.puzzleHint(id, { sheet: BLANK_SHEET, tried: [wrong] }),
    ];
  },

  async "a saved game is reviewed, and a turn of it retried"({ backend, files }) {
    const id = await backend.reviewRecord(new Blob([files.record]));
    const shown = await reviewed(backend, id);
    const move = { ask: question(shown.frames[0]?.view as SeatView) };
    const judged = await backend.retryMove(id, { number: 0, move });
    return [id, shown, judged, await backend.record(id)];
  },

  async "the companion reads a sheet and solves it"({ backend, files }) {
    const sheet = await backend.parseCompanionSheet(new Blob([files.sheet]));
    return [
      sheet,
      await backend.solveCompanionSheet({ sheet, show: "everything" }),
      await backend.previewCompanionSheet(new Blob([files.sheet])),
      await backend.previewCompanionSheet(new Blob(["players 9"])),
    ];
  },
};

/** What each case returned. */
export async function run(where: "server" | "device", files: Stage["files"]) {
  const [backend, host] =
    where === "server" ? [remoteBackend, remoteHost] : [localBackend, localHost];
  const open: TableSession[] = [];
  async function follow(id: string): Promise<TableSession> {
    const table = await backend.table(id);
    open.push(table);
    await until(() => viewOf(table));
    equal(table.onDevice, where === "device");
    return table;
  }
  const sit = async (wish?: Partial<NewTable>) =>
    follow(await backend.openTable({ name: "Sara", others: ["easy"], ...wish }));

  const results: Record<string, unknown> = {};
  chosenLanguage.value = "en";
  for (const [name, check] of Object.entries(CASES)) {
    results[name] = await check({ backend, host, files, sit, follow }).catch((error) => {
      throw new Error(`${where}: ${name}: ${error.stack}`);
    });
    for (const table of open.splice(0)) table.close();
  }
  return results;
}

startSending();
