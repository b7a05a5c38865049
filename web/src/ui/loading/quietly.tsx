import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";

/** Nobody waits for these, so code that doesn't arrive shows nothing and reloads nothing. */
export function quietly<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  wanted: () => boolean = () => true,
): FunctionComponent<P> {
  const code = signal<FunctionComponent<P> | null>(null);
  return (props) => {
    const needed = !code.value && wanted();
    useEffect(() => {
      if (needed)
        load().then(
          (loaded) => (code.value = loaded),
          () => undefined,
        );
    }, [needed]);
    const Shown = code.value;
    return Shown && <Shown {...props} />;
  };
}
