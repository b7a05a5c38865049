import { useEffect, useMemo } from "preact/hooks";
import { href } from "../../app/place";
import { part } from "../../app/stored";
import { backend } from "../../backend";
import type { PuzzleId } from "../../backend/backend";
import { LEVELS } from "../../backend/generated/catalog";
import type { Options, ShownPuzzle } from "../../backend/generated/types";
import { waiting } from "../../backend/outbox/outbox";
import { Board } from "../../board/Board";
import { Avatar } from "../../board/drama/Avatar";
import { Turning } from "../../board/drama/Turning";
import type { Scene } from "../../board/scene";
import { youAndBirds } from "../../board/seats";
import { hasCenter } from "../../board/variant";
import { Notebook } from "../../sheets/notebook";
import { Copy } from "../../ui/controls/Copy";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { BackLink, Page } from "../../ui/page/Page";
import { CodeRow, tilesOf } from "../../ui/pieces/Tile";
import { useHints } from "../hints/hints";
import { boast, isDaily, practiceLink, puzzleName, streak } from "./attempts";
import {
  type Attempt,
  attemptKey,
  countHint,
  forgetMiss,
  guess,
  miss,
  solutionOf,
  storedAttempt,
  subjectOf,
} from "./guesses";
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

/** As many wrong tries as a hint takes into account. */
const MOST_TRIED = 50;

const sittersAt = ({ view }: ShownPuzzle) => youAndBirds(LEVELS.slice(0, view.players - 1));

export function Puzzle({ level, seed }: PuzzleId) {
  const loaded = useLoad(() => backend.puzzle({ level, seed }), [level, seed]);
  if (loaded.value) return <Attempting puzzle={loaded.value} />;
  return (
    <Unloaded load={loaded}>
      <a class="button" href={href("/puzzles")}>
        {words.todays}
      </a>
    </Unloaded>
  );
}

function Attempting({ puzzle }: { puzzle: ShownPuzzle }) {
  const { help } = puzzle;
  const attempt = useMemo(() => storedAttempt(puzzle), []);
  const notebook = useMemo(() => new Notebook(part(attempt, "sheet"), attemptKey(puzzle)), []);
  const { wrong } = attempt.value;
  // The sheet lists a wrong try as it does at a table.
  const tries = wrong.map((declare) => ({ seat: 0, declare, correct: false }));
  const view = { ...puzzle.view, moves: [...puzzle.view.moves, ...tries] };
  const hints = useHints(
    (wish) => backend.puzzleHint(puzzle, { ...wish, tried: wrong.slice(0, MOST_TRIED) }),
    notebook,
    view.moves.length,
    (advice) => countHint(puzzle, advice),
  );
  const missed = miss.value?.subject === subjectOf(puzzle) ? miss.value : null;
  // Not on opening: the outcome of a guess may have come while the player was elsewhere.
  useEffect(() => forgetMiss, [hints.pointing.clues]);

  const solution = solutionOf(puzzle);
  if (solution) return <Solved puzzle={puzzle} attempt={{ ...attempt.value, solution }} />;
  const scene: Scene = {
    view,
    help,
    length: tilesOf(view.hand ?? "").length,
    sitters: sittersAt(puzzle),
    silent: true,
    pointing: missed ?? hints.pointing,
  };
  const task = hasCenter(view.players) ? words.nameCenter : words.nameCode;
  return (
    <Board
      scene={scene}
      title={puzzleName(puzzle)}
      options={ONLY_DECLARE}
      notebook={notebook}
      sending={waiting("guess", subjectOf(puzzle)).length > 0}
      onMove={({ declare }) => guess(puzzle, declare ?? "")}
      hint={hints.button}
      tools={<BackLink otherwise="/puzzles" />}
      coach={
        missed ? (
          <div class="alert miss" role="alert">
            <CodeRow code={missed.code} size="tiny" />
            {missed.clues.length ? words.breaks(missed.clues.length) : words.ownTile}
          </div>
        ) : (
          hints.panel(scene) || <p class="hint centered">{task}</p>
        )
      }
    />
  );
}

function WrongTries({ codes }: { codes: string[] }) {
  if (!codes.length) return null;
  return (
    <section class="paper stack tight">
      <h2>{words.wrongTries}</h2>
      <ol class="wrong-tries">
        {codes.map((code) => (
          <li key={code}>
            <CodeRow code={code} size="tiny" />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Solved({ puzzle, attempt }: { puzzle: ShownPuzzle; attempt: Attempt }) {
  const days = puzzle.seed === puzzle.today ? streak(puzzle.today) : 0;
  return (
    <Page title={puzzleName(puzzle)} back="/puzzles">
      <section class="end won cracked" role="status">
        <div class="beaten">
          {sittersAt(puzzle)
            .slice(1)
            .map((bird) => (
              <Avatar key={bird.name} sitter={bird} size={64} />
            ))}
        </div>
        <h2>{words.cracked}</h2>
        <p>{words.tally(attempt.wrong.length + 1, attempt.hints)}</p>
        <Turning code={attempt.solution ?? ""} />
        {days > 0 && <span class="streak">{words.streak(days)}</span>}
      </section>
      <div class="paper">
        <Copy text={boast(puzzle, attempt)} label={words.result} action={words.copyResult} />
      </div>
      <div class="buttons">
        <a class="button" href={href(practiceLink(puzzle.level))}>
          {isDaily(puzzle.seed) ? words.practice : words.another}
        </a>
        <a class="button" href={href("/puzzles")}>
          {words.todays}
        </a>
      </div>
      <WrongTries codes={attempt.wrong} />
    </Page>
  );
}
