import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { lessonOffered } from "../../app/settings";
import { keep, recall } from "../../app/stored";
import { backend } from "../../backend";
import type { LessonStep, MoveBody } from "../../backend/generated/types";
import { Board } from "../../board/Board";
import { withSuspense } from "../../board/drama/withSuspense";
import type { Scene } from "../../board/scene";
import { youAndBirds } from "../../board/seats";
import { isWritten, write } from "../../board/speech/marks";
import { say } from "../../board/speech/speech";
import { scratch } from "../../sheets/editor";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { cardOf } from "../../ui/pieces/questions";
import { tilesOf } from "../../ui/pieces/Tile";
import { lessonLink, useInvitedLesson } from "../lobby/guest/useInvitedLesson";
import { words } from "./words";
import "./lessons.css";

const LessonBoard = withSuspense(Board);

/** A guided game on the real table. The server sends all its steps at once. */
export function Lesson({ name }: { name: string }) {
  const loaded = useLoad(() => backend.lesson(name), [name]);
  useEffect(() => {
    lessonOffered.value = true;
  }, []);
  return loaded.value ? (
    <Guided name={name} steps={loaded.value.steps} />
  ) : (
    <Unloaded load={loaded} />
  );
}

function Guided({ name, steps }: { name: string; steps: LessonStep[] }) {
  const key = `lesson.${name}`;
  const at = useSignal(Math.min(recall<number>(key) ?? 0, steps.length - 1));
  const table = useInvitedLesson();
  const exit = table ? `/t/${table}` : "/";
  const strayed = useSignal(false);
  const notebook = useMemo(() => {
    const book = new Notebook(scratch(BLANK_SHEET));
    // After a reload, the sheet has what the steps so far put on it.
    for (const { mark } of steps.slice(0, at.peek())) if (mark) write(book, mark);
    return new Notebook(scratch(book.value));
  }, []);
  const { text, view, options, help, move, mark } = steps[at.value] as LessonStep;

  function advance() {
    strayed.value = false;
    at.value++;
    keep(key, at.value + 1 < steps.length ? at.value : null);
  }
  function play(made: MoveBody) {
    if (move && made.ask === move.ask && made.declare === move.declare) advance();
    else strayed.value = true;
  }
  const written = Boolean(mark && isWritten(notebook, mark));
  useEffect(() => {
    if (written) advance();
  }, [written, at.value]);

  const settled = mark && mark.at !== null && notebook.slot(mark.row, mark.at).tile;
  const scene: Scene = {
    view,
    help,
    length: tilesOf(view.hand ?? "").length,
    sitters: youAndBirds(["easy", "medium"]),
    pointing: { card: move?.ask && cardOf(move.ask), marks: mark ? [mark] : [] },
  };
  return (
    <LessonBoard
      scene={scene}
      options={options && { ...options, ask: Boolean(move?.ask), declare: Boolean(move?.declare) }}
      notebook={notebook}
      onMove={play}
      tools={
        !view.over && (
          <a class="chip skip" href={exit} onClick={() => keep(key, null)}>
            {words.skip}
          </a>
        )
      }
      notices={
        <div class="notice with-button coaching lesson" data-step={at.value}>
          <progress value={at.value + 1} max={steps.length} aria-label={words.progress} />
          <p role="status">
            {(strayed.value || (settled && !written)) && <b class="wrong">{words.notQuite} </b>}
            {say(scene, text)}
          </p>
          {!move && !mark && !view.over && (
            <button type="button" class="button primary" data-meaning={at.value} onClick={advance}>
              {words.next}
            </button>
          )}
        </div>
      }
      afterwards={
        <>
          <p class="last-word">{say(scene, text)}</p>{" "}
          <div class="buttons">
            {name === "duel" && (
              <a class={`button ${table ? "" : "primary"}`} href={lessonLink("center", table)}>
                {words.centerLesson}
              </a>
            )}
            <a class={`button ${name === "duel" && !table ? "" : "primary"}`} href={exit}>
              {table ? words.backToInvitation : words.playForReal}
            </a>
          </div>
        </>
      }
    />
  );
}
