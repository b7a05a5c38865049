/** What goes wrong outside Python, in the shape of Python's own refusals. */

import type { FailureKind } from "../../errors";
import type { Failure, Language, Result } from "./protocol";

const REASONS = {
  "storage-full": [
    "busy",
    "this device has no room left, so that was not stored; free some space",
    "حافظه این دستگاه پر شده و این تغییر ذخیره نشد؛ کمی جا باز کن",
  ],
  "storage-failed": [
    "busy",
    "this browser's storage isn't answering; if that lasts, close the browser and open it again",
    "حافظه مرورگر پاسخ نمی‌دهد؛ اگر درست نشد، مرورگر را ببند و دوباره باز کن",
  ],
  "newer-storage": [
    "damaged",
    "a newer version of Ramz stored the games on this device; update Ramz to go on with them",
    "بازی‌های این دستگاه با نسخه جدیدتری از برنامه ذخیره شده‌اند؛ برای ادامه، برنامه را به‌روز کن",
  ],
  "no-engine": [
    "busy",
    "the game's engine could not run on this device",
    "موتور بازی روی این دستگاه اجرا نشد",
  ],
  "damaged-backup": [
    "refused",
    "the games in this file are damaged, so nothing was restored",
    "بازی‌های این فایل خراب‌اند؛ چیزی بازگردانده نشد",
  ],
  "newer-backup": [
    "refused",
    "a newer version of Ramz saved this file; update Ramz and try again",
    "این فایل با نسخه جدیدتری از برنامه ذخیره شده است؛ برنامه را به‌روز کن و دوباره امتحان کن",
  ],
} satisfies Record<string, [FailureKind, string, string]>;

type Code = keyof typeof REASONS;

export class Refusal extends Error {
  constructor(readonly code: Code) {
    super(code);
  }
}

export function failure(code: Code, language: Language): Failure {
  const [kind, en, fa] = REASONS[code];
  return { ok: false, code, kind, message: language === "fa" ? fa : en };
}

/** For work that only storage or a `Refusal` can fail. */
export async function resultOf<T>(work: Promise<T>, language: Language): Promise<Result<T>> {
  try {
    return { ok: true, value: await work };
  } catch (error) {
    return failure(codeOf(error), language);
  }
}

function codeOf(error: unknown): Code {
  if (error instanceof Refusal) return error.code;
  const name = (error as Error | null)?.name;
  if (name === "QuotaExceededError") return "storage-full";
  return name === "VersionError" ? "newer-storage" : "storage-failed";
}
