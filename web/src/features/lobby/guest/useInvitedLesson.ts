import { useEffect } from "preact/hooks";
import { screenAt } from "../../../app/place";
import { backend } from "../../../backend";

const RENEW_MS = 45_000;
/** One after the other, or the end of one lesson could overtake the start of the next. */
let told: Promise<unknown> = Promise.resolve();

function tell(table: string, learning: boolean): void {
  // The lesson goes on whatever comes of this, and the invitation says if the table has filled.
  told = told.then(() => backend.setLearning(table, learning)).catch(() => {});
}

export const lessonLink = (name: string, table: string | null) =>
  `/learn/${name}${table ? `?table=${table}` : ""}`;

/** The table whose invitation led to this lesson, if one did. Its host is told meanwhile. */
export function useInvitedLesson(): string | null {
  const table = /[?&]table=([a-z0-9]+)(&|$)/.exec(screenAt().query)?.[1] ?? null;
  useEffect(() => {
    if (!table) return;
    tell(table, true);
    const timer = setInterval(() => document.hidden || tell(table, true), RENEW_MS);
    return () => {
      clearInterval(timer);
      tell(table, false);
    };
  }, [table]);
  return table;
}
