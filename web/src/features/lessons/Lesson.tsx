import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { href } from "../../app/place";
import { lessonOffered } from "../../app/settings";
import { keep, recall } from "../../app/stored";
import { backend } from "../../backend";
import type { LessonStep, Sheet } from "../../backend/generated/types";
import { Board } from "../../board/Board";
import { withSuspense } from "../../board/drama/withSuspense";
import type { Scene } from "../../board/scene";
import { youAndBirds } from "../../board/seats";
import { say } from "../../board/speech/speech";
import type { Notebook } from "../../sheets/notebook";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { cardOf } from "../../ui/pieces/questions";
import { tilesOf } from "../../ui/pieces/Tile";
import { lessonLink, useInvitedLesson } from "../lobby/guest/useInvitedLesson";
import { CheckedNotebook, checkMove, type Outcome, type Slip, sheetAfter } from "./checking";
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
  // Counted, so that the same slip made again is shown and spoken again.
  const slip = useSignal<{ kind: Slip; count: number } | null>(null);
  const step = steps[at.value] as LessonStep;
  const { text, view, options, help, move, mark } = step;
  const ticked = useRef<Sheet["ticked"]>([]);
  const notebook: Notebook = useMemo(() => {
    const sheet = { ...sheetAfter(steps.slice(0, at.value)), ticked: ticked.current };
    return new CheckedNotebook(sheet, step, respond);
  }, [step]);

  function respond(outcome: Outcome) {
    // A second tap may come before the next step is drawn.
    if (outcome === "harmless" || steps[at.peek()] !== step) return;
    if (outcome !== "done") {
      slip.value = { kind: outcome, count: (slip.peek()?.count ?? 0) + 1 };
      return;
    }
    ticked.current = notebook.value.ticked;
    slip.value = null;
    at.value++;
    keep(key, at.value + 1 < steps.length ? at.value : null);
  }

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
      // Every move can be tried, so that the coach can answer it.
      options={options && { ...options, ask: !view.over, declare: !view.over }}
      notebook={notebook}
      onMove={(made) => respond(checkMove(step, made))}
      tools={
        !view.over && (
          <a class="chip skip" href={href(exit)} onClick={() => keep(key, null)}>
            {words.skip}
          </a>
        )
      }
      notices={
        <div
          class="notice with-button coaching lesson"
          data-step={at.value}
          data-declare={Boolean(move?.declare)}
        >
          <progress value={at.value + 1} max={steps.length} aria-label={words.progress} />
          <p role="status">
            {slip.value && (
              <b key={slip.value.count} class="wrong">
                {words[slip.value.kind]}{" "}
              </b>
            )}
            {say(scene, text)}
          </p>
          {!move && !mark && !view.over && (
            <button
              type="button"
              class="button primary"
              data-meaning={at.value}
              onClick={() => respond("done")}
            >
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
              <a
                class={`button ${table ? "" : "primary"}`}
                href={href(lessonLink("center", table))}
              >
                {words.centerLesson}
              </a>
            )}
            <a class={`button ${name === "duel" && !table ? "" : "primary"}`} href={href(exit)}>
              {table ? words.backToInvitation : words.playForReal}
            </a>
          </div>
        </>
      }
    />
  );
}
