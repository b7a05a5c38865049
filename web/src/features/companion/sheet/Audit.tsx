import { useSignal } from "@preact/signals";
import { isolate, list } from "../../../app/bilingual";
import { words as table } from "../../../board/sheet/words";
import { same } from "../../../sheets/merge";
import { type Answer, answerText } from "../../../ui/pieces/questions";
import { TileFace, tileName } from "../../../ui/pieces/Tile";
import { CodePicker } from "../CodePicker";
import { lengthFor, opponentName, type Pad, type Solved } from "../pad";
import { words } from "../words";
import { Entry } from "./findings";
import { checkable, overdrawn } from "./revealed";

/** After the game: the revealed tiles against what was said of them. */
export function Audit({ pad }: { pad: Pad }) {
  const { sheet, revealed } = pad.value;
  const partly = pad.drafts.value.revealed ?? {};
  const open = useSignal(revealed.some(Boolean) || Object.values(partly).some(Boolean));
  const twice = overdrawn(sheet.hand, revealed);
  const checked = checkable(sheet.hand, revealed);
  const solved = pad.solved.value;
  const current = solved?.sheet === sheet && same(solved.revealed, checked);
  const holder = (seat: number) =>
    seat ? words.tilesOf(isolate(opponentName(sheet, seat - 1))) : words.ownTiles;
  return (
    <details
      class="paper audit"
      open={open.value}
      onToggle={(event) => (open.value = event.currentTarget.open)}
    >
      <summary>{words.audit}</summary>
      <div class="stack">
        {/* The pickers are many tiles to draw anew with each entry, so they wait until wanted. */}
        {(open.value ? sheet.names : []).map((_, who) => (
          <CodePicker
            key={who}
            label={holder(who + 1)}
            length={lengthFor(sheet.players)}
            tiles={revealed[who] ?? partly[who] ?? ""}
            onChange={(tiles) => pad.reveal(who, tiles)}
          />
        ))}
        <div aria-live="polite" class="stack tight">
          {twice.map(({ tile, copies, seats }) => (
            <p key={tile} class="alert overdrawn">
              <span class="code small" aria-hidden="true">
                <TileFace tile={tile} />
              </span>
              {words.overdrawn(tileName(tile), copies, list(seats.map(holder)))}
            </p>
          ))}
          {checked.some(Boolean) &&
            (current ? (
              <Misanswers {...solved} conclusive={!twice.length} />
            ) : (
              pad.trouble.value && <p class="notice">{pad.trouble.value}</p>
            ))}
        </div>
      </div>
    </details>
  );
}

function Misanswers({ sheet, report, conclusive }: Solved & { conclusive: boolean }) {
  if (!report.misanswers.length) return conclusive ? <p class="right">{words.allTrue}</p> : null;
  return (
    <>
      {report.misanswers.map(({ entry, truth }) => (
        <p key={entry} class="alert">
          <Entry sheet={sheet} at={entry} /> —{" "}
          {sheet.entries[entry]?.wrong ? (
            table.right
          ) : (
            <>
              {words.truth}: <bdi>{answerText(truth as Answer)}</bdi>
            </>
          )}
        </p>
      ))}
    </>
  );
}
