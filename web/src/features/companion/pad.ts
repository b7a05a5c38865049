import { signal } from "@preact/signals";
import { randomHex } from "../../app/identity";
import { go } from "../../app/router";
import { keep, type Place, recall, stored } from "../../app/stored";
import { backend } from "../../backend";
import { CODE_LENGTHS } from "../../backend/generated/answers";
import type {
  CompanionEntry,
  CompanionReport,
  CompanionRequest,
  CompanionSheet,
  Sheet,
} from "../../backend/generated/types";
import { persist } from "../../backend/persist";
import { playerNames } from "../../board/seats";
import { Editor } from "../../sheets/editor";
import { type ListRules, same } from "../../sheets/merge";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import { questionsOn } from "../../ui/pieces/questions";
import { isWhole } from "./CodePicker";
import { type Drafts, draftsKey, draftsOf } from "./drafts";
import { words } from "./words";

/** A sheet as this browser keeps it. */
export interface Kept {
  sheet: CompanionSheet;
  title?: string;
  cards: string[];
  /** The questions that the opponent asked, in a game of two. */
  told?: CompanionRequest["told"];
  revealed: (string | null)[];
  started: number;
  /** The player's own marks and cases. */
  notes?: Sheet;
  /** Kept too, so that the player's own answers are there without a connection. */
  own?: { hand: string; answers: CompanionReport["own_answers"] };
}

/** A report, with what it is about. */
export interface Solved extends CompanionRequest {
  report: CompanionReport;
}

export const sheetIds = stored<string[]>("sheets", []);
export const shown = stored<CompanionRequest["show"]>("sheets.show", "warnings");

const LISTS: ListRules = {
  names: "positions",
  entries: ({ who, question, wrong }: CompanionEntry) => [who, question, wrong],
  answer: "whole",
};

export const sheetKey = (id: string): string => `sheet.${id}`;
export const keptSheet = (id: string): Kept | null => recall<Kept>(sheetKey(id));
export const lengthFor = (players: number): number => CODE_LENGTHS[String(players) as "2"];

/** Namesakes are numbered, as at a table. */
export function opponentName({ names }: CompanionSheet, who: number): string {
  const players = names.map((name, at) => ({ name: name || words.opponent(at + 1), bot: null }));
  return playerNames(players)[who] ?? "";
}

export function startSheet(read: CompanionSheet, replace = false): void {
  const { players, hand, names, entries, title, told } = read;
  const id = randomHex(4);
  keep(sheetKey(id), {
    sheet: { players, hand, names, entries },
    title: title || undefined,
    cards: [],
    told: told?.length ? told : undefined,
    revealed: names.map(() => null),
    started: Date.now(),
  });
  sheetIds.update((ids) => [id, ...ids]);
  go(`/companion/${id}`, replace);
}

/** One sheet in use: its changes, their undoing, and what the server makes of it. */
export class Pad extends Editor<Kept> {
  readonly solved = signal<Solved | null>(null);
  /** The latest report that ranks the cards. */
  readonly ranked = signal<Solved | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly ranks = signal(false);
  readonly drafts: Place<Drafts>;
  private asking = 0;

  constructor(
    readonly id: string,
    kept: Kept,
  ) {
    super(stored(sheetKey(id), kept), sheetKey(id), LISTS);
    this.drafts = draftsOf(id);
  }

  draft(fields: Drafts): void {
    this.drafts.update((drafts) => ({ ...drafts, ...fields }));
  }

  /** Revealed tiles are no part of the sheet, so undoing leaves them. */
  reveal(who: number, tiles: string): void {
    const code = isWhole(tiles, lengthFor(this.value.sheet.players)) ? tiles : null;
    this.draft({ revealed: { ...this.drafts.value.revealed, [who]: code ? "" : tiles } });
    if (code === this.value.revealed[who]) return;
    this.place.update((kept) => ({
      ...kept,
      revealed: kept.revealed.map((old, other) => (other === who ? code : old)),
    }));
  }

  /** Put an entry in the place of another, or at the end. Null removes. */
  write(at: number | null, entry: CompanionEntry | null): void {
    const { sheet, cards } = this.value;
    const entries = [...sheet.entries];
    entries.splice(at ?? entries.length, 1, ...(entry ? [entry] : []));
    const faceUp = cards.filter(
      (card) => !questionsOn(card).some((asked) => asked === entry?.question),
    );
    this.change({ sheet: { ...sheet, entries }, cards: faceUp });
  }

  close(): void {
    this.asking++;
  }

  delete(): void {
    this.close();
    keep(sheetKey(this.id), null);
    keep(draftsKey(this.id), null);
    sheetIds.update((ids) => ids.filter((id) => id !== this.id));
    go("/companion", true);
  }

  async solve(request: CompanionRequest): Promise<void> {
    const turn = ++this.asking;
    const current = () => turn === this.asking;
    // Early in a game of three or four, ranking takes ten times as long as the rest.
    const entered = request.sheet !== this.solved.peek()?.sheet;
    if (request.cards && entered) await this.fetch({ ...request, cards: undefined }, current);
    if (current()) await this.fetch(request, current);
  }

  private async fetch(request: CompanionRequest, current: () => boolean): Promise<void> {
    const ask = () =>
      backend.solveCompanionSheet(request).catch((error) => {
        if (current())
          this.trouble.value = error.kind === "unreachable" ? words.offline : error.message;
        throw error;
      });
    const report = await persist(ask, current).catch(() => null);
    if (!report || !current()) return;
    this.solved.value = { ...request, report };
    if (request.cards) this.ranked.value = this.solved.value;
    this.trouble.value = null;
    const own = { hand: request.sheet.hand, answers: report.own_answers };
    if (keptSheet(this.id) && !same(this.value.own, own))
      this.place.update((kept) => ({ ...kept, own }));
  }
}

/** The marks on a pad. They share its undo with the answers. */
export class PadNotebook extends Notebook {
  constructor(private readonly pad: Pad) {
    const notes = () => pad.value.notes ?? BLANK_SHEET;
    super({
      get value() {
        return notes();
      },
      update: (change) => pad.change({ notes: change(notes()) }),
    });
  }

  override get canUndo(): boolean {
    return this.pad.canUndo;
  }

  override undo(): void {
    this.pad.undo();
  }
}
