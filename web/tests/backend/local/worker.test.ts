import "fake-indexeddb/auto";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  isDeviceTable,
  onTableChange,
  shownGames,
  shownNotes,
  shownTable,
} from "../../../src/backend/local/shown";
import { exportDevice, importDevice } from "../../../src/backend/local/worker/backup";
import {
  closeDatabase,
  type Shown,
  withDatabase,
} from "../../../src/backend/local/worker/database";
import { resultOf } from "../../../src/backend/local/worker/failures";
import { Host, type Run } from "../../../src/backend/local/worker/host";
import type { Change } from "../../../src/backend/local/worker/protocol";
import { read, write } from "../../../src/backend/local/worker/store";

async function newDevice() {
  await closeDatabase();
  vi.stubGlobal("indexedDB", new IDBFactory());
}
beforeEach(newDevice);

const textOf = (id: string, moves: number, format = 1) =>
  JSON.stringify({ format, table: { id, version: moves, game: { moves: Array(moves).fill(0) } } });

const shownOf = (table: string, version: number, summary = {}) =>
  ({
    snapshot: { table, version, players: [], held: [0] },
    summary: { table, phase: "playing", players: [], held: [0], since: version, ...summary },
    against: "hard",
  }) as unknown as Shown;

async function put(id: string, moves: number, text = textOf(id, moves), summary = {}) {
  const base = (await read("tables", id))?.stamp ?? null;
  expect(await write("tables", id, text, base, shownOf(id, moves, summary))).toBe(true);
}

async function putNotes(revision: number) {
  const text = JSON.stringify({ revision, text: '{"rows":{},"crossed":[]}' });
  await write("notes", "a.0", text, (await read("notes", "a.0"))?.stamp ?? null);
}

/** Writes to the store of that name fail as they do on a full disk. */
function fill(name: string) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    ...given
  ) {
    if (this.name === name) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, given);
  });
}

describe("the store", () => {
  test("of two writes from one version, one is stored, with its snapshot", async () => {
    await put("a", 1);
    const base = (await read("tables", "a"))?.stamp ?? null;
    const writes = [2, 3].map((n) => write("tables", "a", textOf("a", n), base, shownOf("a", n)));
    expect(await Promise.all(writes)).toEqual([true, false]);
    expect(await write("tables", "a", "", null)).toBe(false);
    expect((await read("tables", "a"))?.text).toBe(textOf("a", 2));
    expect((await shownTable("a"))?.version).toBe(2);
  });

  test("a write waits for the disk", async () => {
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
    await write("notes", "a.0", "", null);
    expect(transaction).toHaveBeenLastCalledWith(expect.anything(), "readwrite", {
      durability: "strict",
    });
  });

  test("a full disk has its own code, and leaves the table as it was", async () => {
    await put("a", 1);
    const full = fill("shown");
    expect(await resultOf(put("a", 2), "en")).toMatchObject({ code: "storage-full", kind: "busy" });
    expect((await read("tables", "a"))?.text).toBe(textOf("a", 1));
    full.mockRestore();
    await put("a", 2);
  });

  test("a connection that the browser dropped is opened again", async () => {
    await put("a", 1);
    await withDatabase(async (database) => database.close());
    await put("a", 2);
  });

  test("a newer release may upgrade the database, which is then refused", async () => {
    await put("a", 1);
    (await openDB("ramz.device", 2)).close();
    expect(await resultOf(read("tables", "a"), "fa")).toMatchObject({ code: "newer-storage" });
  });

  test("the list of games and the record pass over a damaged row", async () => {
    await put("a", 1);
    await put("b", 2, undefined, { phase: "over", outcome: "won" });
    await put("c", 3, undefined, { phase: "over", outcome: "drawn", shared_win: true });
    await put("d", 4);
    await withDatabase((database) => database.put("shown", null as never, "d"));
    await withDatabase((database) => database.put("tables", 7 as never, "d"));
    expect(await shownGames()).toMatchObject({
      running: [{ table: "a" }],
      finished: [{ table: "c" }, { table: "b" }],
      record: [{ level: "hard", won: 1, lost: 0, drawn: 1, all_won: 1 }],
    });
    expect([await isDeviceTable("d"), await isDeviceTable("e")]).toEqual([true, false]);
    expect([await shownTable("d"), await read("tables", "d")]).toEqual([
      null,
      { stamp: "", text: "" },
    ]);
  });
});

describe("a backup", () => {
  test("adds, updates and mends, and never sets a game or a sheet back", async () => {
    for (const id of "abcdeg") await put(id, 5);
    await put("f", 5, "{");
    await putNotes(3);
    await write("reviews", "r", JSON.stringify({ record: "moves", result: "long" }), null);
    const file = await exportDevice();
    expect(await file.text()).not.toContain("\n");

    await newDevice();
    await put("b", 4);
    await put("c", 6);
    await put("d", 9, "{");
    await put("e", 1, textOf("e", 1, 2));
    await put("g", 2, textOf("g", 2).replace("[0,0]", "[0,1]"));
    expect(await importDevice(file)).toEqual({ added: 1, updated: 2, kept: 3 });
    const versions = [..."abcdefg"].map(async (id) => (await shownTable(id))?.version);
    expect(await Promise.all(versions)).toEqual([5, 5, 6, 5, 1, undefined, 2]);
    expect((await read("tables", "d"))?.text).toBe(textOf("d", 5));
    expect((await read("reviews", "r"))?.text).toBe('{"record":"moves","result":null}');
    expect((await shownNotes("a", 0))?.revision).toBe(3);

    await putNotes(4);
    expect(await importDevice(file)).toEqual({ added: 0, updated: 0, kept: 6 });
    expect((await shownNotes("a", 0))?.revision).toBe(4);
  });

  test("that is damaged, is newer or doesn't fit restores nothing", async () => {
    await put("a", 5);
    await putNotes(1);
    const text = await (await exportDevice()).text();
    await put("b", 1, textOf("b", 1, 2));
    const withNewerTable = await (await exportDevice()).text();
    await newDevice();
    fill("notes");
    for (const [code, content] of [
      ["damaged-backup", ""],
      ["damaged-backup", text.slice(0, -9)],
      ["damaged-backup", text.replace("[0,0,", "[0,1,")],
      ["newer-backup", text.replace('"format":1', '"format":2')],
      ["newer-backup", withNewerTable],
      ["storage-full", text],
    ] as const) {
      expect(await resultOf(importDevice(new Blob([content])), "en")).toMatchObject({ code });
      expect(await isDeviceTable("a")).toBe(false);
    }
  });
});

describe("the host", () => {
  /** Stands in for Python at a table whose bot has one move to make. */
  const run: Run = (operation) => {
    const ask = (request: object) => JSON.stringify(request);
    function* steps(): Generator<string, string, string> {
      const row = JSON.parse(yield ask({ do: "read", store: "tables", key: "a" }));
      const due = row.text === textOf("a", 1);
      const move = { store: "tables", key: "a", text: textOf("a", 2), shown: shownOf("a", 2) };
      if (due && operation === "moveBots") yield ask({ do: "write", base: row.stamp, ...move });
      else if (due) yield ask({ do: "wakeBots", key: "a" });
      return JSON.stringify({ ok: true, value: due });
    }
    return Object.assign(steps(), { destroy() {} });
  };

  test("tells why a bot's move can't be stored, and makes it at a later look", async () => {
    await put("a", 1);
    const changes: Change[] = [];
    const stop = onTableChange((change) => changes.push(change));
    const host = new Host(async () => run);
    const look = () => host.call("snapshot", { table: "a" }, "en");
    const patiently = { timeout: 20_000 };
    const full = fill("tables");
    expect(await look()).toEqual({ ok: true, value: true });
    await expect.poll(() => changes.at(-1)?.trouble?.code, patiently).toBe("storage-full");
    expect(await look()).toMatchObject({ code: "storage-full" });
    full.mockRestore();
    await expect.poll(look, patiently).toEqual({ ok: true, value: false });
    await expect.poll(() => changes.at(-1), patiently).toEqual({ table: "a" });
    expect(changes.filter(({ trouble }) => trouble)).toHaveLength(1);
    stop();
  });

  test("says so when Python won't start, or dies", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const dead = () => {
      throw new Error("out of memory");
    };
    const failure = { ok: false, code: "no-engine" };
    expect(await new Host(async () => dead()).warm("en")).toMatchObject(failure);
    expect(await new Host(async () => dead).call("games", {}, "en")).toMatchObject(failure);
  });
});
