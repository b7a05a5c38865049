import { signal } from "@preact/signals";

/** A link or a code on its way from Join. It is kept out of the address, and so of history. */
export const typedSecret = signal<string | null>(null);

const CODE_DIGITS = 24;

/** Whether a text is a device link, or is so long a number that it is meant as a recovery code. */
export function isDeviceSecret(text: string): boolean {
  const bare = text.replace(/[\s\p{P}\p{Cf}]/gu, "");
  return (
    text.includes("/devices/add#") || (/^\p{Nd}+$/u.test(bare) && bare.length > CODE_DIGITS / 2)
  );
}
