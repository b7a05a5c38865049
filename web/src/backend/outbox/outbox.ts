import { computed, signal } from "@preact/signals";
import { randomHex } from "../../app/identity";
import { keep, recallAll } from "../../app/stored";
import type { BackendError } from "../errors";
import type { NumberedMove, ShownPuzzle } from "../generated/types";
import { persist } from "../persist";

/** What each kind of errand carries. */
interface Loads {
  move: NumberedMove;
  notes: { seat: number };
  guess: Pick<ShownPuzzle, "level" | "seed" | "today"> & { code: string };
  game: { table: string };
}

/** Something that a player did, on its way to the backend. */
export interface Errand<Kind extends keyof Loads = keyof Loads> {
  kind: Kind;
  /** The id of its table or puzzle. Errands of one kind and subject go in order. */
  subject: string;
  load: Loads[Kind];
  /** Whether its table is on this device. */
  onDevice?: boolean;
  /** Why it didn't count. It stays, for any tab to show, until the player has read this. */
  refusal?: string;
}

/** Every open tab may send the same errand, so sending it twice must do no harm. */
type Sender<Kind extends keyof Loads> = (errand: Errand<Kind>) => Promise<void>;

// A key for each errand, since tabs can't lock a list that they share.
const PREFIX = "outbox.";
/** How long another tab's errand is left to that tab. */
const TAKE_OVER_MS = 3000;

const senders = new Map<string, Sender<never>>();
const busyLanes = new Set<string>();
const stalledLanes = signal<Record<string, BackendError | null>>({});
let timer = 0;

const laneOf = ({ kind, subject }: Errand) => `${kind} ${subject}`;
const unsent = () => recallAll<Errand>(PREFIX).filter(([, errand]) => !errand.refusal);

export const refused = computed(() => recallAll<Errand>(PREFIX).filter(([, it]) => it.refusal));
/** The errands that have failed to get through, and are still being tried, each with the reason. */
export const stalled = computed(() =>
  unsent().flatMap(([, errand]) => {
    const failure = stalledLanes.value[laneOf(errand)];
    return failure ? [{ ...errand, failure }] : [];
  }),
);

/** The loads that have yet to be acknowledged, oldest first. */
export function waiting<Kind extends keyof Loads>(kind: Kind, subject: string): Loads[Kind][] {
  const found = unsent().filter(([, it]) => it.kind === kind && it.subject === subject);
  return found.map(([, errand]) => errand.load as Loads[Kind]);
}

export function setSender<Kind extends keyof Loads>(kind: Kind, send: Sender<Kind>): void {
  senders.set(kind, send);
  sendIn(0);
}

/** Store an errand, and then send it. It takes the place of one that is just the same. */
export function post<Kind extends keyof Loads>(errand: Errand<Kind>, delayMs = 0): void {
  const earlier = recallAll<Errand>(PREFIX);
  // The clock may have been put back.
  const last = Number(earlier[earlier.length - 1]?.[0].split(".")[1] ?? 0);
  const order = String(Math.max(Date.now(), last + 1)).padStart(15, "0");
  keep(`${PREFIX}${order}.${randomHex(4)}`, errand);
  const load = JSON.stringify(errand.load);
  for (const [key, old] of earlier)
    if (laneOf(old) === laneOf(errand) && (old.refusal || JSON.stringify(old.load) === load))
      dismiss(key);
  if (delayMs) sendIn(delayMs);
  else sendAll();
}

export function dismiss(key: string): void {
  keep(key, null);
}

function sendIn(ms: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(sendAll, ms);
}

function sendAll(): void {
  for (const [, errand] of unsent()) void sendLane(laneOf(errand));
}

async function sendLane(lane: string): Promise<void> {
  const [key, errand] = unsent().find(([, each]) => laneOf(each) === lane) ?? [];
  const send = errand && senders.get(errand.kind);
  if (!key || !send || busyLanes.has(lane)) return;
  const wanted = () => unsent().some(([other]) => other === key);
  const stall = (failure: BackendError | null) => {
    stalledLanes.value = { ...stalledLanes.value, [lane]: failure };
  };
  busyLanes.add(lane);
  try {
    await persist(() => send(errand as Errand<never>), wanted, stall);
    dismiss(key);
  } catch (error) {
    if (wanted()) keep(key, { ...errand, refusal: (error as Error).message });
  }
  stall(null);
  busyLanes.delete(lane);
  await sendLane(lane);
}

// This browser may never come back, so what is held back goes out as the page is left.
for (const event of ["pagehide", "visibilitychange"]) addEventListener(event, sendAll);
addEventListener("storage", ({ key }) => key?.includes(PREFIX) && sendIn(TAKE_OVER_MS));
