import { keep, type Place, recall, recallAll, stored } from "../../app/stored";
import { merge, same } from "../../sheets/merge";
import { BLANK_SHEET, Notebook, sendable } from "../../sheets/notebook";
import type { BackendError } from "../errors";
import type { Notes, Sheet } from "../generated/types";
import { hostOf } from "./hosts";
import { type Errand, post } from "./outbox";

/** This browser's copy of a seat's note sheet, which its tabs share. */
interface Copy {
  sheet: Sheet;
  /** What the host had when last heard from. */
  base: Notes;
  /** What was sent and not acknowledged. The host may have it or not. */
  sent?: Notes;
  /** The last sheet from a page that doesn't merge, and so knows only its own marks. */
  unmerged?: Notes;
  changed?: number;
}

const PREFIX = "notes-copy.";
const NO_NOTES: Notes = { revision: 0, sheet: BLANK_SHEET };
const SETTLE_MS = 250;
const KEEP_MS = 7 * 86_400_000;
/** Revisions go up by one, but a page that doesn't merge takes them from its clock. */
const CLOCK_LEAP = 200;

const isSent = ({ sheet, base, sent }: Copy) =>
  !sent && same(sendable(sheet), sendable(base.sheet));

/** A seat's notes: written in this browser, and merged with those that the table's host keeps. */
export class SeatNotes {
  private readonly key: string;
  private readonly copy: Place<Copy>;

  constructor(
    private readonly table: string,
    private readonly seat: number,
    private readonly onDevice = false,
  ) {
    this.key = `${PREFIX}${table}.${seat}`;
    this.copy = stored<Copy>(this.key, { sheet: BLANK_SHEET, base: NO_NOTES });
  }

  notebook(): Notebook {
    const { copy } = this;
    const place: Place<Sheet> = {
      get value() {
        return copy.value.sheet;
      },
      update: (change) => {
        this.change(({ sheet }) => ({ sheet: change(sheet) }));
        this.postIfUnsent();
      },
    };
    return new Notebook(place, this.key);
  }

  /** Bring in the marks of other devices, and send what the host lacks. */
  async refresh(): Promise<void> {
    await this.fetch();
    this.postIfUnsent();
  }

  /** Take over a sheet that a page which doesn't merge has yet to send. */
  inherit(notes: Notes): void {
    this.change(({ sheet, unmerged = NO_NOTES }) => ({
      sheet: merge(unmerged.sheet, notes.sheet, sheet),
      unmerged: notes,
    }));
    this.postIfUnsent();
  }

  async send(): Promise<void> {
    const host = hostOf(this.onDevice);
    while (!isSent(this.latest)) {
      // After a lost reply the same is sent again, or its marks would pass for another device's.
      const {
        sheet,
        base,
        sent = { revision: base.revision + 1, sheet: sendable(sheet) },
      } = this.latest;
      const settle = (fields: Partial<Copy>) =>
        this.change((copy) => (same(copy.sent, sent) ? { ...fields, sent: undefined } : {}));
      this.change(() => ({ sent }));
      try {
        await host.saveNotes(this.table, this.seat, { ...sent, base: base.revision });
        settle({ base: sent });
      } catch (error) {
        const { code, passing } = error as BackendError;
        if (code === "stale-notes" || code === "damaged-notes") {
          await this.fetch().catch((failure) => {
            if (failure.code !== "damaged-notes") throw failure;
          });
          if (!same(this.latest.base, base)) continue;
        }
        if (!passing) settle({});
        throw error;
      }
    }
  }

  private get latest(): Copy {
    return recall<Copy>(this.key) ?? this.copy.value;
  }

  private change(fields: (latest: Copy) => Partial<Copy>): void {
    this.copy.update((latest) => {
      const copy = { ...latest, ...fields(latest) };
      return same(copy, latest) ? latest : { ...copy, changed: Date.now() };
    });
  }

  private postIfUnsent(): void {
    const { table, seat, onDevice } = this;
    if (!isSent(this.latest))
      post({ kind: "notes", subject: table, onDevice, load: { seat } }, SETTLE_MS);
  }

  private async fetch(): Promise<void> {
    const host = hostOf(this.onDevice);
    const { base } = this.latest;
    const { revision, sheet } = await host.notes(this.table, this.seat).catch((error) => {
      // A sheet made from nothing may replace a damaged one.
      if (error.code === "damaged-notes") this.change(() => ({ base: NO_NOTES, sent: undefined }));
      throw error;
    });
    // If the base has changed meanwhile, this reply may be the older of the two.
    this.change((copy) => (same(copy.base, base) ? merged(copy, { revision, sheet }) : {}));
  }
}

function merged(copy: Copy, theirs: Notes): Copy {
  const { base, sent, unmerged = NO_NOTES } = copy;
  if (same(theirs, base)) return copy;
  const leaps = theirs.revision > base.revision + CLOCK_LEAP;
  const follows = leaps && theirs.revision >= unmerged.revision;
  let common = base.sheet;
  if (same(theirs, sent)) common = theirs.sheet;
  // A restored backup lacks marks that nobody rubbed out.
  else if (theirs.revision <= base.revision) common = BLANK_SHEET;
  else if (leaps) common = follows && base.revision ? unmerged.sheet : BLANK_SHEET;
  return {
    sheet: merge(common, copy.sheet, theirs.sheet),
    base: theirs,
    sent: undefined,
    unmerged: follows ? theirs : copy.unmerged,
  };
}

export const sendNotes = ({ subject, load, onDevice }: Errand<"notes">): Promise<void> =>
  new SeatNotes(subject, load.seat, onDevice).send();

/** Make room: their hosts have these. */
export function forgetOldNotes(): void {
  for (const [key, copy] of recallAll<Copy>(PREFIX))
    if (isSent(copy) && Date.now() - (copy.changed ?? 0) > KEEP_MS) keep(key, null);
}
