import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { path } from "../../app/router";
import { botName, common } from "../../app/words";
import type { GuessResult, Options, ShownPuzzle } from "../../backend/generated/types";
import { api, persist } from "../../backend/remote/http";
import { Board } from "../../board/Board";
import type { Scene } from "../../board/scene";
import { puzzleWords as words } from "../../board/speech/words";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import { Alert, useAction } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { useFetched } from "../../ui/loading/fetched";
import { HomeLink, Loading, Page, Trouble } from "../../ui/page/Page";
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
import "../../board/speech/speech.css";

const ONLY_DECLARE: Options = {
  ask: false,
  declare: true,
  may_pass: false,
  playing: true,
  resign: true,
  one_try: false,
  responders: [],
};

/** `id` is the level and the seed, as in `easy/2027-03-21`. */
export function Puzzle({ id }: { id: string }) {
  const { reply, error, waiting } = useFetched<ShownPuzzle>(`puzzles/${id}`);
  if (error) return <Trouble message={error} />;
  return reply ? <Attempting puzzle={reply} /> : <Loading text={waiting} />;
}

function Attempting({ puzzle }: { puzzle: ShownPuzzle }) {
  const { view, help } = puzzle;
  const route = `puzzles/${puzzle.level}/${puzzle.seed}`;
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
  const hints = useHints(`${route}/hint`, notebook, 0, () =>
    note({ hints: attempt.peek().hints + 1 }),
  );
  const { run, busy, error } = useAction();
  const miss = useSignal<(GuessResult & { code: string }) | null>(null);
  useEffect(() => {
    miss.value = null;
  }, [hints.pointing.clues]);

  async function guess(code: string) {
    const opened = path.peek();
    const result = await persist(
      () => api<GuessResult>("POST", `${route}/guess`, { code }),
      () => path.peek() === opened,
    );
    if (result.correct) return note({ solution: code, sheet: BLANK_SHEET });
    miss.value = { ...result, code };
    note({ wrong: [...new Set([...attempt.peek().wrong, code])] });
  }

  if (attempt.value.solution) return <Solved puzzle={puzzle} attempt={attempt.value} />;
  const names = view.players > 2 ? [botName("easy"), botName("medium")] : [botName("easy")];
  const scene: Scene = {
    view,
    help,
    length: tilesOf(view.hand ?? "").length,
    sitters: [common.you, ...names].map((name) => ({ name })),
    silent: true,
    pointing: miss.value ?? hints.pointing,
  };
  const task = view.players > 2 ? words.nameCenter : words.nameCode;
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
