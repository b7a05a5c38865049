import { digits, language } from "./settings";

/** Words in English and Persian, side by side. Reading one follows the chosen language. */
export function bilingual<T>(pairs: { [K in keyof T]: readonly [T[K], T[K]] }): Readonly<T> {
  const words = {} as T;
  for (const key in pairs) {
    Object.defineProperty(words, key, {
      enumerable: true,
      get: () => pairs[key][language.value === "fa" ? 1 : 0],
    });
  }
  return words;
}

/** A number, or the numbers in a text, in the chosen digits. */
export function n(value: number | string): string {
  const persian = digits.value === "fa";
  const text =
    typeof value === "number" && value > 9999
      ? value.toLocaleString("en").replaceAll(",", persian ? "٬" : ",")
      : String(value);
  return persian ? text.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹".charAt(Number(digit))) : text;
}

/** Keep a name in its own direction inside a sentence. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function list(items: string[]): string {
  const [comma, and] = language.value === "fa" ? ["، ", " و "] : [", ", " and "];
  return items.length < 2
    ? items.join("")
    : items.slice(0, -1).join(comma) + and + items[items.length - 1];
}

/** A day and month, in the Jalali calendar for Persian. */
export function date(time: number, timeZone?: string): string {
  const locale = language.value === "fa" ? "fa-IR-u-ca-persian-nu-latn" : "en-GB";
  return n(new Date(time).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone }));
}

/** A chance, never rounded to a certainty or to nothing. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  const decimal = digits.value === "fa" ? "٫" : ".";
  const small = (chance * 100).toPrecision(1).replace(".", decimal);
  const text =
    chance > 0 && chance < 0.0095 ? small : String(chance < 1 ? Math.min(whole, 99) : 100);
  return n(text) + (digits.value === "fa" ? "٪" : "%");
}
