import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { big, contents, ENGINE, hang, PIECE, setStage, small } from "./stage";

const updates = vi.hoisted(() => ({ kept: true, look: vi.fn() }));

vi.doMock("virtual:engine", () => ({ ENGINE }));
vi.mock("../../src/offline/updates", () => ({
  pageKept: {
    get value() {
      return updates.kept;
    },
  },
  updateState: {},
  keepPage: vi.fn(),
  watchUpdates: vi.fn(),
  lookForUpdate: updates.look,
}));

const ALL = ["small.0.bin", "big.0.bin", "big.1.bin", "big.2.bin"];
const total = small.gzipSize + big.gzipSize;
const PATIENT = { timeout: 10_000, interval: 5 };

let stage: ReturnType<typeof setStage>;
let page: Awaited<ReturnType<typeof load>>;

/** A new page, with the same storage. */
async function load() {
  vi.resetModules();
  const engine = await import("../../src/offline/engine");
  const atStart = engine.engineState.value;
  engine.startKeeping();
  return { ...engine, ...(await import("../../src/offline/files")), atStart };
}

async function reload(): Promise<void> {
  page = await load();
}

const becomes = (state: object) =>
  vi.waitFor(() => expect(page.engineState.value).toMatchObject(state), PATIENT);

async function install(): Promise<void> {
  page.downloadEngine();
  await becomes({ kind: "ready" });
}

beforeEach(async () => {
  localStorage.clear();
  updates.kept = true;
  // Earlier tests' pages must not hear of this one's.
  vi.stubGlobal("addEventListener", vi.fn());
  stage = setStage();
  page = await load();
});
afterEach(() => {
  page.pauseDownload();
  vi.useRealTimers();
});

test("nothing is fetched until the player accepts, and then each piece once", async () => {
  expect(page.atStart).toEqual({ kind: "absent", stored: 0, total });
  expect(stage.asked).toEqual([]);
  page.downloadEngine();
  await install();
  expect(stage.asked).toEqual(ALL);
  expect(stage.names()).toEqual(["big", "in-use", "small"]);
  expect(stage.persist).toHaveBeenCalled();
  expect(new Uint8Array(await page.readEngineFile(small))).toEqual(contents.get("small"));
  expect(document.documentElement.dataset.offline).toBe("ready");
  expect((await load()).atStart).toEqual({ kind: "ready" });
});

test("the engine alone does not make the game ready for offline play", async () => {
  updates.kept = false;
  await install();
  expect(document.documentElement.dataset.offline).toBeUndefined();
});

test.each([
  ["a cut", (piece: Uint8Array<ArrayBuffer>) => new Response(piece.slice(0, 9000))],
  ["a portal", () => new Response("Sign in", { headers: { "content-type": "text/html" } })],
  ["a busy server", () => new Response("", { status: 503 })],
])("%s is waited out, and costs only the piece that it hit", async (_, mishap) => {
  stage.mishaps.set("big.1.bin", mishap);
  page.downloadEngine();
  await becomes({ kind: "downloading", waiting: true, total });
  stage.mishaps.clear();
  await becomes({ kind: "ready" });
  expect(stage.asked.filter((name) => name !== "big.1.bin")).toEqual(
    ALL.filter((_, at) => at !== 2),
  );
});

test("a line that falls silent is given up, and tried again", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  stage.mishaps.set("big.1.bin", hang);
  page.downloadEngine();
  await becomes({ stored: small.gzipSize + 1.5 * PIECE });
  stage.mishaps.clear();
  await vi.advanceTimersByTimeAsync(31_000);
  await becomes({ kind: "ready" });
});

test("a pause keeps the finished pieces, also over a reload", async () => {
  stage.mishaps.set("big.1.bin", hang);
  page.downloadEngine();
  await becomes({ kind: "downloading", stored: small.gzipSize + 1.5 * PIECE, waiting: false });
  page.pauseDownload();
  await becomes({ kind: "absent", stored: small.gzipSize + PIECE });
  stage.mishaps.clear();
  stage.asked.length = 0;
  page = await load();
  expect(page.atStart).toEqual({ kind: "absent", stored: small.gzipSize + PIECE, total });
  await install();
  expect(stage.asked).toEqual(["big.1.bin", "big.2.bin"]);
});

test.each([1, 3])("a file with %i wrong pieces is dropped, and fetched anew", async (wrong) => {
  for (let at = 0; at < wrong; at++)
    stage.mishaps.set(`big.${at}.bin`, () => new Response(new Uint8Array(PIECE)));
  page.downloadEngine();
  await becomes({ kind: "failed", why: "damaged" });
  expect(stage.names()).toEqual(["small"]);
  stage.mishaps.clear();
  stage.asked.length = 0;
  await install();
  expect(stage.asked).toEqual(ALL.slice(1));
});

test("a file that unpacks but has another hash is refused", async () => {
  const { fetchPiece, piecesOf, unpack } = await import("../../src/offline/download");
  const pieces = await Promise.all(piecesOf(small).map((piece) => fetchPiece(piece)));
  await expect(unpack({ ...small, sha256: big.sha256 }, pieces)).rejects.toThrow("damaged");
});

test("a full disk is named, and the download goes on once there is room", async () => {
  stage.room = 3;
  page.downloadEngine();
  await becomes({ kind: "failed", why: "quota" });
  stage.room = Infinity;
  await install();
  expect(stage.asked).toEqual([...ALL, "big.2.bin"]);
});

test("a site that has moved on makes the page look for its update", async () => {
  stage.mishaps.set("big.0.bin", () => new Response("", { status: 404 }));
  page.downloadEngine();
  await becomes({ kind: "failed", why: "gone" });
  expect(updates.look).toHaveBeenCalled();
});

test.each([
  ["at the next start", reload],
  ["when the worker reads it", () => expect(page.readEngineFile(big)).rejects.toThrow("big")],
])("a file that the browser deleted is missed %s, and not fetched unasked", async (_, notice) => {
  await install();
  for (const url of stage.stored.keys()) if (url.endsWith("big")) stage.stored.delete(url);
  await notice();
  await becomes({ kind: "failed", why: "gone" });
  expect(stage.asked).toEqual(ALL);
  await install();
});

test("a page that came without its engine fetches what the last version lacks", async () => {
  await install();
  localStorage.setItem("ramz.offline.version", '"older"');
  for (const url of stage.stored.keys()) if (url.endsWith("small")) stage.stored.delete(url);
  page = await load();
  await vi.waitFor(() => expect(stage.names()).toContain("small"), PATIENT);
  await becomes({ kind: "ready" });
  expect(stage.asked).toEqual([...ALL, "small.0.bin"]);
  expect(localStorage.getItem("ramz.offline.version")).toBe(JSON.stringify(ENGINE.version));
});

test("removing it frees everything, and it stays removed", async () => {
  await install();
  await page.removeEngine();
  page = await load();
  await page.takeStock();
  expect(page.engineState.value).toEqual({ kind: "absent", stored: 0, total });
  expect(stage.names()).toEqual([]);
});

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148";

test.each([
  ["insecure", "isSecureContext", false],
  ["old-browser", "DecompressionStream", undefined],
  ["old-browser", "WebAssembly", { validate: () => false }],
  ["no-storage", "caches", undefined],
  ["in-app", "navigator", { userAgent: "Mozilla/5.0 (Linux; Android 13; wv) Chrome/120" }],
  ["in-app", "navigator", { userAgent: IPHONE, locks: {} }],
])("it says %s, given such a %s", async (why, name, value) => {
  vi.stubGlobal(name, value);
  page = await load();
  page.downloadEngine();
  expect(page.engineState.value).toEqual({ kind: "unsupported", why });
});

test("an iPhone's home screen is not taken for an app's browser", async () => {
  vi.stubGlobal("navigator", { ...navigator, userAgent: IPHONE });
  expect((await load()).atStart.kind).toBe("absent");
});
