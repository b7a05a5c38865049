import { signal } from "@preact/signals";
import type { Stored } from "../../../app/stored";
import { backend } from "../../../backend";
import type { CompanionSheet, SheetPreview } from "../../../backend/generated/types";
import { Load } from "../../../ui/loading/load";

export const textOf = ({ lines }: SheetPreview): string => lines.map(({ text }) => text).join("\n");

/** A draft and its reading. Each keystroke goes into the draft, which outlives the page. */
export class Reader {
  /** Reads the draft as it is at that moment. */
  readonly load = new Load(async () => {
    const text = this.draft.peek();
    this.requests.value++;
    try {
      return { text, preview: await backend.previewCompanionSheet(new Blob([text])) };
    } finally {
      this.requests.value--;
    }
  });
  /** How many readings are on their way. */
  readonly requests = signal(0);
  /** The line that is open for mending, as an index into the lines that were read. */
  private readonly chosen = signal<{ of: SheetPreview; at: number } | null>(null);

  constructor(readonly draft: Stored<string>) {}

  get preview(): SheetPreview | undefined {
    return this.load.state.value.value?.preview;
  }

  /** Whether the reading is of the text as it stands. */
  get current(): boolean {
    return this.load.state.value.value?.text === this.draft.value;
  }

  /** Only a sheet that is on show, and read from this very text, may be taken. */
  get sheet(): CompanionSheet | null {
    return (this.current && this.preview?.sheet) || null;
  }

  /**
   * The line being mended, by default the refused one, and what now stands in its place.
   * Null once the text differs elsewhere too, as after a change in another tab.
   */
  get mending(): { at: number; text: string; change: (text: string) => void } | null {
    const { preview } = this;
    if (!preview) return null;
    const chosen = this.chosen.value;
    const at = chosen?.of === preview ? chosen.at : (preview.refusal?.line ?? 0) - 1;
    const rows = preview.lines.map(({ text }) => text);
    if (rows[at] === undefined) return null;
    const before = [...rows.slice(0, at), ""].join("\n");
    const after = ["", ...rows.slice(at + 1)].join("\n");
    const now = this.current ? textOf(preview) : this.draft.value;
    if (!now.startsWith(before) || !now.slice(before.length).endsWith(after)) return null;
    return {
      at,
      text: now.slice(before.length, now.length - after.length),
      change: (text) => (this.draft.value = before + text + after),
    };
  }

  /** Open a line. A change that is not yet read is read first, since it may shift the lines. */
  async mend(at: number): Promise<void> {
    const count = this.preview?.lines.length;
    if (!this.current) await this.load.start();
    const of = this.preview;
    if (of && this.current && of.lines.length === count) this.chosen.value = { of, at };
  }
}
