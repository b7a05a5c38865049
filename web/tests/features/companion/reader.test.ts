import { beforeEach, expect, test, vi } from "vitest";
import { backend } from "../../../src/backend";
import { BackendError } from "../../../src/backend/errors";
import { drafts } from "../../../src/features/companion/preview/drafts";
import { Reader } from "../../../src/features/companion/preview/reader";

const draft = drafts.pasted;
const ask = () => vi.spyOn(backend, "previewCompanionSheet");

/** A parser that refuses the line `bad`. */
beforeEach(() => {
  ask().mockImplementation(async (file) => {
    const rows = (await file.text()).split(/\r?\n/);
    const line = rows.indexOf("bad") + 1;
    return {
      lines: rows.map((text) => ({ text, entries: [], states: [], doubts: [] })),
      sheet: line ? null : { players: 2, hand: "", names: [""], entries: [] },
      refusal: line ? { error: "unreadable-line", line, en: "", fa: "" } : null,
    };
  });
});

async function read(text: string): Promise<Reader> {
  draft.value = text;
  const reader = new Reader(draft);
  await reader.load.start();
  return reader;
}

test.each([
  ["bad\nb", "x\ny\nb"],
  ["a\r\nbad\r\nb", "a\nx\ny\nb"],
  ["a\nbad", "a\nx\ny"],
  ["bad", "x\ny"],
])("the refused line of %j is mended in the draft itself", async (text, mended) => {
  const reader = await read(text);
  expect(reader.mending?.text).toBe("bad");
  reader.mending?.change("");
  reader.mending?.change("x\ny");
  expect([draft.value, reader.mending?.text, reader.sheet]).toEqual([mended, "x\ny", null]);
  await reader.load.start();
  expect([reader.sheet?.players, reader.mending]).toEqual([2, null]);
});

test("another tab's change is neither taken unseen nor overwritten", async () => {
  const reader = await read("a\nb");
  await reader.mend(1);
  draft.value = "other\nb";
  expect([reader.sheet, reader.mending]).toEqual([null, null]);
});

test("going on to another line keeps the change to the first", async () => {
  const reader = await read("a\nb");
  await reader.mend(0);
  reader.mending?.change("x");
  await reader.mend(1);
  reader.mending?.change("y");
  expect(draft.value).toBe("x\ny");
});

test("a failing request keeps the change, and offers no stale sheet", async () => {
  const reader = await read("a\nb");
  await reader.mend(0);
  reader.mending?.change("x");
  ask().mockRejectedValue(new BackendError("refused", "too-large", "Too large"));
  await reader.load.start();
  expect([draft.value, reader.sheet]).toEqual(["x\nb", null]);
});
