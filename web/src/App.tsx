import type { VNode } from "preact";
import { lazy } from "./components/lazy";
import { Trouble } from "./components/Page";
import { common } from "./i18n/common";
import { Home } from "./screens/Home";
import { Join } from "./screens/Join";
import { NewTable } from "./screens/NewTable";
import { TableScreen } from "./screens/TableScreen";
import { path } from "./state/router";

const MoveAway = lazy(async () => (await import("./screens/MoveSeats")).MoveAway);
const MoveHere = lazy(async () => (await import("./screens/MoveSeats")).MoveHere);
const Companion = lazy(async () => (await import("./companion/Start")).Start);
const BoxSheet = lazy(async () => (await import("./companion/SheetScreen")).SheetScreen);
const HowToPlay = lazy(async () => (await import("./screens/HowToPlay")).HowToPlay);
const Lesson = lazy(async () => (await import("./coach/Lesson")).Lesson);
const Puzzles = lazy(async () => (await import("./coach/Puzzles")).Puzzles);
const Puzzle = lazy(async () => (await import("./coach/Puzzle")).Puzzle);
const OpenRecord = lazy(async () => (await import("./coach/OpenRecord")).OpenRecord);
const Review = lazy(async () => (await import("./coach/Review")).Review);

// The server must answer each of these addresses too: see routes/pages.py.
const SCREENS: [RegExp, (id: string) => VNode][] = [
  [/^\/$/, () => <Home />],
  [/^\/new$/, () => <NewTable />],
  [/^\/one-phone$/, () => <NewTable shared />],
  [/^\/join$/, () => <Join />],
  [/^\/move-away$/, () => <MoveAway />],
  [/^\/move-here$/, () => <MoveHere />],
  [/^\/companion$/, () => <Companion />],
  [/^\/companion\/([^/]+)$/, (id) => <BoxSheet key={id} id={id} />],
  [/^\/how-to-play$/, () => <HowToPlay />],
  [/^\/learn\/(duel|center)$/, (name) => <Lesson key={name} name={name} />],
  [/^\/puzzles$/, () => <Puzzles />],
  [/^\/puzzles\/((?:easy|medium|hard)\/[\w-]+)$/, (id) => <Puzzle key={id} id={id} />],
  [/^\/review$/, () => <OpenRecord />],
  [/^\/review\/(\w+)$/, (id) => <Review key={id} id={id} />],
  [/^\/t\/([^/]+)$/, (id) => <TableScreen key={id} id={id} />],
];

export function App() {
  for (const [address, screen] of SCREENS) {
    const found = address.exec(path.value);
    if (found) return screen(found[1] ?? "");
  }
  return <Trouble message={common.noPage} />;
}
