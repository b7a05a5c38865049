import { useRef } from "preact/hooks";
import { randomHex } from "../../../app/identity";

/** A key for a request that makes something. It stays the same while that request is tried again. */
export function useKey(): { of: (wish: unknown) => string; spend: () => void } {
  const keys = useRef(new Map<string, string>()).current;
  return {
    of(wish) {
      const text = JSON.stringify(wish);
      const key = keys.get(text) ?? randomHex(16);
      keys.set(text, key);
      return key;
    },
    spend: () => keys.clear(),
  };
}
