import { keep, recallAll } from "../../app/stored";
import type { Notes, NumberedMove } from "../generated/types";
import { sendMove } from "./moves";
import { forgetOldNotes, SeatNotes, sendNotes } from "./notes";
import { post, setSender } from "./outbox";

/** Deliver what is in the outbox, and whatever is put there later. */
export function startSending(): void {
  setSender("move", sendMove);
  setSender("notes", sendNotes);
  forgetOldNotes();
  inherit();
  addEventListener("storage", inherit);
}

/** The first release has keys of its own for what is unsent, and its pages may still be open. */
function inherit(): void {
  for (const [key, load] of recallAll<NumberedMove>("move.")) {
    post({ kind: "move", subject: key.slice("move.".length), load });
    keep(key, null);
  }
  for (const [key, notes] of recallAll<Notes>("notes.")) {
    const [, table = "", seat] = key.split(".");
    new SeatNotes(table, Number(seat)).inherit(notes);
    keep(key, null);
  }
}
