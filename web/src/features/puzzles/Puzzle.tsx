import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { path } from "../../app/router";
import { botName, common } from "../../app/words";
import { backend } from "../../backend";
import type { PuzzleId } from "../../backend/backend";
import { LEVELS } from "../../backend/generated/catalog";
import type { GuessResult, Options, ShownPuzzle } from "../../backend/generated/types";
import { persist } from "../../backend/persist";
import { Board } from "../../board/Board";
import type { Scene } from "../../board/scene";
import { hasCenter } from "../../board/variant";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import { Alert, useAction } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { HomeLink, Page } from "../../ui/page/Page";
import { CodeRow, tilesOf } from "../../ui/pieces/Tile";
import { useHints } from "../hints/hints";
import {
  type Attempt,
  attemptAt,
  boast,
  isDaily,
  keepAttempt,
  practiceLink,
  puzzleName,
  streak,
} from "./attempts";
import { words } from "./words";
import "../../board/speech/speech.css";
import "./puzzles.css";

const ONLY_DECLARE: Options = {
  ask: false,
  declare: true,
  may_pass: false,
  playing: true,
  resign: false,
  one_try: false,
  responders: [],
};

export function Puzzle({ level, seed }: PuzzleId) {
  const loaded = useLoad(() => backend.puzzle({ level, seed }), [level, seed]);
  return loaded.value ? <Attempting puzzle={loaded.value} /> : <Unloaded load={loaded} />;
}

function Attempting({ puzzle }: { puzzle: ShownPuzzle }) {
  const { view, help } = puzzle;
  const attempt = useSignal<Attempt>(
    attemptAt(puzzle) ?? { sheet: BLANK_SHEET, wrong: [], hints: 0 },
  );
  function note(changes: Partial<Attempt>) {
    attempt.value = { ...attempt.peek(), ...changes };
    keepAttempt(puzzle, attempt.value);
  }
  const notebook = useMemo(
    () => new Notebook(attempt.peek().sheet, (sheet) => note({ sheet })),
    [],
  );
  const hints = useHints(
    (wish) => backend.puzzleHint(puzzle, wish),
    notebook,
    0,
    () => note({ hints: attempt.peek().hints + 1 }),
  );
  const { run, busy, error } = useAction();
  const miss = useSignal<(GuessResult & { code: string }) | null>(null);
  useEffect(() => {
    miss.value = null;
  }, [hints.pointing.clues]);

  async function guess(code: string) {
    const opened = path.peek();
    const result = await persist(
      () => backend.guessPuzzle(puzzle, code),
      () => path.peek() === opened,
    );
    if (result.correct) return note({ solution: code, sheet: BLANK_SHEET });
    miss.value = { ...result, code };
    note({ wrong: [...new Set([...attempt.peek().wrong, code])] });
  }

  if (attempt.value.solution) return <Solved puzzle={puzzle} attempt={attempt.value} />;
  const names = LEVELS.slice(0, view.players - 1).map((level) => botName(level));
  const scene: Scene = {
    view,
    help,
    length: tilesOf(view.hand ?? "").length,
    sitters: [common.you, ...names].map((name) => ({ name })),
    silent: true,
    pointing: miss.value ?? hints.pointing,
  };
  const task = hasCenter(view.players) ? words.nameCenter : words.nameCode;
  return (
    <Board
      scene={scene}
      title={puzzleName(puzzle)}
      options={ONLY_DECLARE}
      notebook={notebook}
      sending={busy}
      onMove={({ declare }) => run(() => guess(declare ?? ""))}
      hint={hints.button}
      tools={<HomeLink to="/puzzles" />}
      notices={<Alert message={error} />}
      coach={
        miss.value ? (
          <div class="alert miss" role="alert">
            <CodeRow code={miss.value.code} size="tiny" />
            {miss.value.clues.length ? words.breaks(miss.value.clues.length) : words.ownTile}
          </div>
        ) : (
          hints.panel(scene) || <p class="hint centered">{task}</p>
        )
      }
    />
  );
}

function Solved({ puzzle, attempt }: { puzzle: ShownPuzzle; attempt: Attempt }) {
  const days = puzzle.seed === puzzle.today ? streak(puzzle.today) : 0;
  return (
    <Page title={puzzleName(puzzle)} back="/puzzles">
      <section class="end won cracked" role="status">
        <h2>{words.cracked}</h2>
        <p>{words.tally(attempt.wrong.length + 1, attempt.hints)}</p>
        <CodeRow code={attempt.solution ?? ""} size="large" />
        {days > 0 && <span class="streak">{words.streak(days)}</span>}
      </section>
      <div class="paper">
        <Copy text={boast(puzzle, attempt)} label={words.result} action={words.copyResult} />
      </div>
      <div class="buttons">
        <a class="button" href={practiceLink(puzzle.level)}>
          {isDaily(puzzle.seed) ? words.practice : words.another}
        </a>
        <a class="button" href="/puzzles">
          {words.todays}
        </a>
      </div>
    </Page>
  );
}
