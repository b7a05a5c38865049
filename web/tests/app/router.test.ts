import { beforeEach, expect, test } from "vitest";
import { go, path } from "../../src/app/router";

beforeEach(() => go("/"));

/** Whether the router took the click, in place of the browser. */
function takes(attributes: string, click: MouseEventInit = {}): boolean {
  document.body.innerHTML = `<a ${attributes}><b>link</b></a>`;
  let taken = false;
  const stay = (event: Event) => {
    taken = event.defaultPrevented;
    event.preventDefault();
  };
  addEventListener("click", stay, { once: true });
  const event = new MouseEvent("click", { bubbles: true, cancelable: true, ...click });
  document.querySelector("b")?.dispatchEvent(event);
  return taken;
}

test("going somewhere adds a step to the history, unless it replaces one", () => {
  const steps = history.length;
  go("/review/abc?seat=1");
  expect([path.value, location.search, history.length]).toEqual([
    "/review/abc",
    "?seat=1",
    steps + 1,
  ]);
  go("/join", true);
  expect([path.value, history.length]).toEqual(["/join", steps + 1]);
});

test("the path follows Back and Forward", () => {
  history.replaceState(null, "", "/puzzles");
  dispatchEvent(new PopStateEvent("popstate"));
  expect(path.value).toBe("/puzzles");
});

test("a link within the site opens without loading a page", () => {
  expect(takes('href="/new"')).toBe(true);
  expect(path.value).toBe("/new");
});

test.each([
  ['href="/new"', { ctrlKey: true }],
  ['href="/new"', { metaKey: true }],
  ['href="/new" target="_blank"', {}],
  ['href="/new" download', {}],
  ['href="#top"', {}],
])("a link with %s, clicked with %o, is left to the browser", (attributes, click) => {
  expect(takes(attributes, click)).toBe(false);
  expect(path.value).toBe("/");
});
