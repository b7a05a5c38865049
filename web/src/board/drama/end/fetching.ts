import { signal } from "@preact/signals";

/** The end scene, once its code is here. Until then the plain result stands in for it. */
export const finale = signal<typeof import("./Finale").Finale | null>(null);

export function prefetchFinale(): void {
  if (finale.peek()) return;
  import("./Finale").then(
    (code) => (finale.value = code.Finale),
    () => null,
  );
}
