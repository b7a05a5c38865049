import { afterEach, expect, test, vi } from "vitest";

/** Load the modules anew, as a page at this address would. */
async function open(address: string, server?: string) {
  history.replaceState(null, "", address);
  document.head.innerHTML =
    server === undefined ? "" : `<meta name="ramz-site" content="${server}">`;
  vi.resetModules();
  return { ...(await import("../../src/app/place")), ...(await import("../../src/app/stored")) };
}

afterEach(() => localStorage.clear());

test("behind a server, screens and stored keys have their plain names", async () => {
  const place = await open("/review/abc?seat=1#x");
  expect([place.STATIC_SITE, place.ROOT.pathname]).toEqual([false, "/"]);
  expect(place.screenAt()).toEqual({ path: "/review/abc", query: "?seat=1" });
  expect(place.shareLink("/puzzles")).toBe(`${location.origin}/puzzles`);
  expect(place.shareLink("/")).toBe(location.origin);
  place.keep("name", "Sara");
  expect(localStorage.getItem("ramz.name")).toBe('"Sara"');
});

test.each([
  ["/a/b/", "/", ""],
  ["/a/b/index.html?from=chat#/review/abc?seat=1", "/review/abc", "?seat=1"],
  ["/a/b/#/puzzles/easy/7#mark", "/puzzles/easy/7", ""],
  ["/a/b/#mark", "/", ""],
])("on a static site, %s is the screen %s", async (address, path, query) => {
  const place = await open(address, "");
  expect([place.STATIC_SITE, place.SERVER_LINK]).toEqual([true, null]);
  expect(place.screenAt()).toEqual({ path, query });
  expect(place.shareLink("/puzzles")).toBe(`${location.origin}/a/b/#/puzzles`);
  expect(place.shareLink("/")).toBe(`${location.origin}/a/b/`);
});

test("copies on one host keep their values apart", async () => {
  for (const folder of ["/", "/a/", "/a/b/"]) {
    const copy = await open(folder, "https://ramz.example");
    expect([copy.SERVER_LINK, copy.recallAll("")]).toEqual(["https://ramz.example", []]);
    copy.keep("name", folder);
  }
  expect((await open("/", "")).recallAll("")).toEqual([["name", "/"]]);
  expect((await open("/a/index.html", "")).recallAll("")).toEqual([["name", "/a/"]]);
});
