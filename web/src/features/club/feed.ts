import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { type BackendError, isPassing } from "../../backend/errors";
import type { EventPart, EventView } from "../../backend/generated/types";
import { type EventRequests, eventRequests } from "../../backend/people/events";
import { noteCall } from "./player/called";

export const POLL_MS = 2000;
/** The slowest pace while the server is away. */
const RETRY_MS = 8000;

/** A projector needs only the event, and a phone at a table only its own part. */
type Wanted = "view" | "part" | "both";

/** Keeps an event current by polling, while the page is in sight. */
export class EventFeed {
  readonly view = signal<EventView | null>(null);
  readonly part = signal<EventPart | null>(null);
  /** The passing failure that is being waited out. */
  readonly delay = signal<BackendError | undefined>(undefined);
  /** The failure that ended the polling. */
  readonly error = signal<Error | undefined>(undefined);
  /** Counts polls, so that a slow reply can't undo a newer one. */
  private turn = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pause = POLL_MS;
  private running = false;

  constructor(
    readonly requests: EventRequests,
    private readonly wanted: Wanted,
  ) {}

  start(): void {
    this.running = true;
    addEventListener("online", this.pollInSight);
    document.addEventListener("visibilitychange", this.pollInSight);
    void this.poll();
  }

  stop(): void {
    this.running = false;
    this.turn++;
    clearTimeout(this.timer);
    removeEventListener("online", this.pollInSight);
    document.removeEventListener("visibilitychange", this.pollInSight);
  }

  /** Show the event as a change left it. */
  async change(request: Promise<EventView>): Promise<void> {
    this.view.value = await request;
    void this.poll();
  }

  async join(name: string): Promise<void> {
    this.part.value = await this.requests.join(name);
    void this.poll();
  }

  /** Ask now, in place of any earlier try. */
  readonly poll = async (): Promise<void> => {
    if (!this.running) return;
    const turn = ++this.turn;
    clearTimeout(this.timer);
    this.error.value = undefined;
    let wait = POLL_MS;
    try {
      const part = this.wanted === "view" ? null : await this.requests.part();
      const known = this.view.peek()?.tag;
      const current = this.wanted === "part" || (part !== null && part.tag === known);
      const view = current ? null : await this.requests.view(known);
      if (turn !== this.turn) return;
      batch(() => {
        // An equal part keeps its identity, so that a quiet poll draws nothing.
        if (JSON.stringify(part) !== JSON.stringify(this.part.peek())) this.part.value = part;
        if (view) this.view.value = view;
        this.delay.value = undefined;
      });
      this.pause = POLL_MS;
    } catch (failure) {
      if (turn !== this.turn) return;
      if (!isPassing(failure)) {
        this.delay.value = undefined;
        this.error.value = failure as Error;
        return;
      }
      this.delay.value = failure;
      wait = Math.max(this.pause, failure.waitMs);
      this.pause = Math.min(this.pause * 1.5, RETRY_MS);
    }
    this.timer = setTimeout(this.pollInSight, wait);
  };

  private readonly pollInSight = (): void => {
    if (!document.hidden) void this.poll();
  };
}

export function useFeed(id: string, wanted: Wanted): EventFeed {
  const feed = useMemo(() => new EventFeed(eventRequests(id), wanted), [id, wanted]);
  useEffect(() => {
    feed.start();
    return () => feed.stop();
  }, [feed]);
  const next = feed.part.value?.next;
  useEffect(() => {
    if (next) noteCall(id, next);
  }, [id, next]);
  return feed;
}

/** The feed as a load, for the parts that stand in while one is on its way. */
export const loadOf = ({ delay, error, poll }: EventFeed) => ({
  delay: delay.value,
  error: error.value,
  retry: poll,
});

/** What the parts of an event's screen are given. */
export interface EventProps {
  feed: EventFeed;
  event: EventView;
}
