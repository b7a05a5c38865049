import { CodeRow } from "../../ui/pieces/Tile";
import "./turning.css";

/** A code whose tiles turn face up one by one. A `?` stays face down. */
export function Turning({ code }: { code: string }) {
  return (
    <span class="turning">
      <span class="code backs" dir="ltr" aria-hidden="true">
        {code.split(" ").map((_, at) => (
          <i key={at} class="tile back" />
        ))}
      </span>
      <CodeRow code={code} size="large" />
    </span>
  );
}
