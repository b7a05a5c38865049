const SHORT = 7;
const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** What a reader takes for single letters. Firefox before 125 has no segmenter. */
function letters(text: string): string[] {
  if (segmenter) return Array.from(segmenter.segment(text), (part) => part.segment);
  return text.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200c|\u200d.)*/gu) ?? [];
}

/** Give each name its first spelling that no other name would also get at that step. */
function apart(spellings: string[][]): string[] {
  const same = (one: string, other = "") => one.toLowerCase() === other.toLowerCase();
  const chosen: string[] = [];
  for (const [place, own] of spellings.entries()) {
    const shared = (text: string, step: number) =>
      spellings.some((other, at) => at !== place && same(text, other[step]));
    const free = (text: string) => !chosen.some((taken) => same(text, taken));
    const found = own.find((text, step) => free(text) && !shared(text, step)) ?? own.find(free);
    chosen.push(found ?? String(place + 1));
  }
  return chosen;
}

/** Names cut to fit a narrow column. Those that begin alike keep the part in which they differ. */
export function shortNames(names: string[]): string[] {
  return apart(
    names.map((name) => {
      const all = letters(name);
      const part = (from: number, to?: number) => all.slice(from, to).join("").trim();
      if (all.length <= SHORT) return [name];
      const later = all.slice(SHORT - 1).map((_, at) => part(SHORT - 1 + at, SHORT + 2 + at));
      const endings = [part(-3), ...later];
      return [`${part(0, SHORT - 1)}…`, ...endings.map((end) => `${part(0, 3)}…${end}`)];
    }),
  );
}

/** First letters. Names that share one add a letter in which they differ: Sr and Sm. */
export function initials(names: string[]): string[] {
  return apart(
    names.map((name) => {
      const [first = "", ...rest] = letters(name.replace(/[\s.\u200c]/g, ""));
      return ["", ...rest].map((next) => first.toUpperCase() + next);
    }),
  );
}
