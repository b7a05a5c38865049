import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { href, screenAt } from "../../app/place";
import { afterPanels } from "../../app/router";

/** Where a reader is in a review. `retry` is the index of the move being made anew. */
interface Place {
  seat: number | null;
  step: number | null;
  retry: number | null;
}

function read(): Place {
  const query = new URLSearchParams(screenAt().query);
  const number = (key: string) =>
    /^\d+$/.test(query.get(key) ?? "") ? Number(query.get(key)) : null;
  return { seat: number("seat"), step: number("step"), retry: number("retry") };
}

/** The place is kept in the address, so that a reload, a shared link and Back all keep it. */
export function usePlace() {
  const place = useSignal(read());
  useEffect(() => {
    const follow = () => (place.value = read());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function move(changes: Partial<Place>, push = false): void {
    place.value = { ...place.peek(), ...changes };
    const query = Object.entries(place.value).flatMap(([key, at]) =>
      at === null ? [] : `${key}=${at}`,
    );
    const address = href(`${screenAt().path}?${query.join("&")}`);
    try {
      if (push) history.pushState({ pushed: true }, "", address);
      else history.replaceState(history.state, "", address);
    } catch {
      // Safari allows only so many changes in a row, as when the chart is dragged.
    }
  }

  return {
    ...place.value,
    move,
    startRetry(retry: number) {
      move({ step: retry + 1 });
      move({ retry }, true);
    },
    endRetry: () =>
      afterPanels(() => (history.state?.pushed ? history.back() : move({ retry: null }))),
  };
}
