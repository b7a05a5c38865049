import type { VNode } from "preact";
import type { PuzzleId } from "../backend/backend";
import { Home } from "../features/home/Home";
import { needsServer } from "../features/offline/server";
import { TableScreen } from "../features/play/TableScreen";
import { lazy } from "../ui/loading/lazy";
import { Trouble } from "../ui/page/Page";
import { path } from "./router";
import { common } from "./words";

const NewTable = lazy(async () => (await import("../features/lobby/NewTable")).NewTable);
const FriendsTable = needsServer(NewTable);
const Join = needsServer(lazy(async () => (await import("../features/lobby/Join")).Join));
const Find = needsServer(lazy(async () => (await import("../features/find/Find")).Find));
const Devices = needsServer(
  lazy(async () => (await import("../features/devices/Devices")).Devices),
);
const AddThisDevice = needsServer(
  lazy(async () => (await import("../features/devices/AddThisDevice")).AddThisDevice),
);
const MoveHere = needsServer(
  lazy(async () => (await import("../features/devices/MoveHere")).MoveHere),
);
const Club = needsServer(lazy(async () => (await import("../features/club/Club")).Club));
const ClubEvent = needsServer(
  lazy(async () => (await import("../features/club/EventScreen")).EventScreen),
);
const Projector = needsServer(
  lazy(async () => (await import("../features/club/projector/Projector")).Projector),
);
const Companion = lazy(async () => (await import("../features/companion/Start")).Start);
const CompanionSheet = lazy(
  async () => (await import("../features/companion/sheet/SheetScreen")).SheetScreen,
);
const CompanionPreview = lazy(
  async () => (await import("../features/companion/preview/Preview")).Preview,
);
const CompanionPrint = lazy(
  async () => (await import("../features/companion/print/PrintScreen")).PrintScreen,
);
const HowToPlay = lazy(async () => (await import("../features/rules/HowToPlay")).HowToPlay);
const Lesson = lazy(async () => (await import("../features/lessons/Lesson")).Lesson);
const Lessons = lazy(async () => (await import("../features/lessons/Lessons")).Lessons);
const Puzzles = lazy(async () => (await import("../features/puzzles/Puzzles")).Puzzles);
const Puzzle = lazy(async () => (await import("../features/puzzles/Puzzle")).Puzzle);
const NoPuzzle = lazy(async () => (await import("../features/puzzles/Puzzles")).NoPuzzle);
const Offline = lazy(async () => (await import("../features/offline/OfflineScreen")).OfflineScreen);
const Licences = lazy(async () => (await import("../features/offline/Licences")).Licences);
const Profile = lazy(async () => (await import("../features/profile/Profile")).Profile);
const Leaderboard = needsServer(
  lazy(async () => (await import("../features/profile/Leaderboard")).Leaderboard),
);
const OpenRecord = lazy(async () => (await import("../features/review/OpenRecord")).OpenRecord);
const Review = lazy(async () => (await import("../features/review/Review")).Review);

// The server must answer each of these addresses too: see routes/pages.py.
const SCREENS: [RegExp, (...parts: string[]) => VNode][] = [
  [/^\/$/, () => <Home />],
  [/^\/new$/, () => <FriendsTable />],
  [/^\/one-phone$/, () => <NewTable key="shared" shared />],
  [/^\/join$/, () => <Join />],
  [/^\/find$/, () => <Find />],
  [/^\/(?:devices|move-away)$/, () => <Devices />],
  [/^\/devices\/add$/, () => <AddThisDevice />],
  [/^\/move-here$/, () => <MoveHere />],
  [/^\/club$/, () => <Club />],
  [/^\/club\/([^/]+)$/, (id) => <ClubEvent key={id} id={id} />],
  [/^\/club\/([^/]+)\/screen$/, (id) => <Projector key={id} id={id} />],
  [/^\/companion$/, () => <Companion />],
  [/^\/companion\/paste$/, () => <CompanionPreview key="pasted" source="pasted" />],
  [/^\/companion\/file$/, () => <CompanionPreview key="opened" source="opened" />],
  [/^\/companion\/print$/, () => <CompanionPrint />],
  [/^\/companion\/([^/]+)$/, (id) => <CompanionSheet key={id} id={id} />],
  [/^\/how-to-play$/, () => <HowToPlay />],
  [/^\/offline$/, () => <Offline />],
  [/^\/licences$/, () => <Licences />],
  [/^\/me$/, () => <Profile />],
  [/^\/leaderboard$/, () => <Leaderboard />],
  [/^\/learn\/?$/, () => <Lessons />],
  [/^\/learn\/(duel|center)$/, (name) => <Lesson key={name} name={name} />],
  [/^\/puzzles\/?$/, () => <Puzzles />],
  [
    /^\/puzzles\/(easy|medium|hard)\/(today|[\d-]+)$/,
    (level, seed) => <Puzzle key={level + seed} level={level as PuzzleId["level"]} seed={seed} />,
  ],
  [/^\/puzzles\//, () => <NoPuzzle />],
  [/^\/review$/, () => <OpenRecord />],
  [/^\/review\/(\w+)$/, (id) => <Review key={id} id={id} />],
  [/^\/t\/([^/]+)$/, (id) => <TableScreen key={id} id={id} />],
];

export function App() {
  for (const [address, screen] of SCREENS) {
    const found = address.exec(path.value);
    if (found) return screen(...found.slice(1));
  }
  return <Trouble message={common.noPage} />;
}
