import { isolate, list, n } from "../../app/bilingual";
import { language } from "../../app/settings";
import { POSITIONS } from "../../backend/generated/catalog";
import type { CaseRow, Reasoning, Words } from "../../backend/generated/types";
import { TileFace, tileName, tilesOf } from "../../ui/pieces/Tile";
import type { Scene } from "../scene";
import { words } from "./words";
import "./speech.css";

/** A text from the coach, with the players' names put in and the chosen digits. */
export function say({ sitters }: Pick<Scene, "sitters">, text: Words): string {
  return text[language.value]
    .split(/\{seat(\d)\}/)
    .map((part, at) => (at % 2 ? isolate(sitters[Number(part)]?.name ?? "") : n(part)))
    .join("");
}

export function Reason({ scene, step }: { scene: Scene; step: Reasoning }) {
  return (
    <>
      {step.reason && <p>{say(scene, step.reason)}</p>}
      {step.cases.length > 0 && (
        <ul class="ways">
          {step.cases.map((one) => (
            <Case key={one.row} {...one} />
          ))}
        </ul>
      )}
    </>
  );
}

function Case({ row, fits }: CaseRow) {
  const signs = tilesOf(row);
  const spoken = signs.map((sign) =>
    sign === "?" ? words.anyTile : sign[1] ? tileName(sign) : n(sign),
  );
  return (
    <li class={fits ? undefined : "struck"}>
      <span class="unseen">{`${list(spoken)}${fits ? "" : ` (${words.ruledOut})`}`}</span>
      <span class="code tiny" dir="ltr" aria-hidden="true">
        {signs.map((sign, at) =>
          sign[1] || sign === "?" ? (
            <TileFace key={POSITIONS[at]} tile={sign[1] && sign} />
          ) : (
            <span key={POSITIONS[at]} class="tile either">
              {n(sign)}
            </span>
          ),
        )}
      </span>
    </li>
  );
}
