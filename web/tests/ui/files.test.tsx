import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { SaveFile } from "../../src/ui/controls/files";

const blobs = vi.fn(() => "blob:file");
const reads = (text: string) =>
  vi.waitFor(() => expect(document.body.textContent).toContain(text), 4000);

function tap(label: string): void {
  const controls = [...document.querySelectorAll<HTMLElement>("button, a")];
  (controls.find(({ textContent }) => textContent === label) as HTMLElement).click();
}

function save(browser: object, props: Partial<Parameters<typeof SaveFile>[0]> = {}): void {
  vi.stubGlobal("navigator", { userAgent: "Chrome", ...browser });
  render(<SaveFile label="Save" name="a.json" text={() => "1\n2"} {...props} />, document.body);
  tap("Save");
}

beforeEach(() => {
  chosenLanguage.value = "en";
  blobs.mockClear();
  vi.spyOn(URL, "createObjectURL").mockImplementation(blobs);
});
afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
});

test("a download is followed by its text, and a missing clipboard is owned up to", async () => {
  save({});
  await reads("Look for a.json");
  expect([blobs.mock.calls.length, document.querySelector("textarea")?.value]).toEqual([1, "1\n2"]);
  tap("Copy the text");
  await reads("copy it yourself");
  expect(document.body.textContent).not.toContain("Copied");
});

test("an app's own browser is told that nothing was saved, and can copy", async () => {
  const writeText = vi.fn(async () => {});
  save({ userAgent: "Instagram", clipboard: { writeText } });
  await reads("Nothing was saved");
  tap("Copy the text");
  await reads("Copied");
  expect([blobs.mock.calls, writeText.mock.calls]).toEqual([[], [["1\n2"]]]);
});

test("a plain link takes the blob's place", async () => {
  save({ userAgent: "Telegram" }, { link: "/api/reviews/x/file" });
  await reads("Look for a.json");
  expect(document.querySelector("a")?.getAttribute("href")).toBe("/api/reviews/x/file");
  expect(blobs).not.toHaveBeenCalled();
});

test("the file is shared as text, and a refusal is told", async () => {
  const share = vi.fn(async (_: ShareData) => {
    throw new DOMException("", "NotAllowedError");
  });
  save({ share, canShare: () => true });
  await reads("Share the file");
  tap("Share the file");
  await reads("Sharing failed");
  const file = share.mock.calls[0]?.[0].files?.[0];
  expect([file?.name, await file?.text()]).toEqual(["a.txt", "1\n2"]);
});

test("a text that can't be had is an error, and nothing is offered", async () => {
  save({}, { text: () => Promise.reject(new Error("No connection")) });
  await reads("No connection");
  expect(document.body.textContent).toBe("SaveNo connection");
});
