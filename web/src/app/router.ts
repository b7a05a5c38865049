import { signal } from "@preact/signals";
import { href, screenAt } from "./place";

/** What a history entry remembers. */
interface Entry {
  /** The address of the entry before, if it is one of ours. */
  from?: string;
  /** Each open panel adds an entry for the same address, so that Back closes it. */
  panels?: number;
}

const entry = (): Entry => history.state ?? {};
const panelEntries = () => entry().panels ?? 0;

export const path = signal(screenAt().path);
export const cameFrom = signal(entry().from);

/** How to close each open panel, the topmost last. */
const panels: (() => void)[] = [];
/** Going back takes a moment, and history must be left alone until it has happened. */
let unwinding = false;
let leave: (() => void) | null = null;

function arrive(): void {
  cameFrom.value = entry().from;
  path.value = screenAt().path;
}

/** Make history hold one entry for each open panel, or none if the page is about to be left. */
function settle(): void {
  if (unwinding) return;
  const wanted = leave ? 0 : panels.length;
  if (panelEntries() > wanted) {
    unwinding = true;
    history.go(wanted - panelEntries());
  } else if (leave) {
    const step = leave;
    leave = null;
    closePanels(0);
    step();
  } else {
    for (let count = panelEntries() + 1; count <= wanted; count++)
      history.pushState({ ...entry(), panels: count }, "");
  }
}

function closePanels(kept: number): void {
  for (const close of panels.splice(kept).reverse()) close();
}

/** Close all panels, and take a step in history once their entries are gone. */
export function afterPanels(step: () => void): void {
  leave = step;
  settle();
}

export function go(to: string, replace = false): void {
  afterPanels(() => {
    if (replace) history.replaceState(entry(), "", href(to));
    else history.pushState({ from: screenAt().path }, "", href(to));
    arrive();
    scrollTo(0, 0);
  });
}

/** Return to the page before this one, or go to `otherwise` if the visit began here. */
export function goBack(otherwise: string): void {
  if (entry().from) afterPanels(() => history.back());
  else go(otherwise, true);
}

/** Let Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  panels.push(close);
  // A panel that takes another's place in the same render takes its entry too.
  queueMicrotask(settle);
  return () => {
    if (panels.includes(close)) panels.splice(panels.indexOf(close), 1);
    queueMicrotask(settle);
  };
}

function onTraversal(): void {
  if (!unwinding) closePanels(screenAt().path === path.peek() ? panelEntries() : 0);
  unwinding = false;
  arrive();
  settle();
}

addEventListener("popstate", onTraversal);
// A page that the browser kept asleep wakes without a popstate.
addEventListener("pageshow", ({ persisted }) => persisted && onTraversal());

// A reload closes the panels but leaves their entries.
settle();

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>(`a[href^='${href("/")}']`);
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  const screen = screenAt(link.href);
  (link.rel === "prev" ? goBack : go)(screen.path + screen.query);
});
