import { levelNames } from "../../app/words";
import type { ShownPuzzle } from "../../backend/generated/types";
import { puzzleWords as words } from "../../board/speech/words";
import { Icon } from "../../ui/Icon";
import { useFetched } from "../../ui/loading/fetched";
import { Loading, Page, Trouble } from "../../ui/page/Page";
import { words as seating } from "../lobby/words";
import { attemptAt, dayName, practiceLink, streak } from "./attempts";
import "../../board/speech/speech.css";

const LEVELS = ["easy", "medium", "hard"] as const;

/** Today's three puzzles, the streak, and practice. */
export function Puzzles() {
  // The server says what day it is, since a phone's own date may be wrong.
  const { reply, error, waiting } = useFetched<ShownPuzzle>("puzzles/easy/today");
  if (error) return <Trouble message={error} />;
  if (!reply) return <Loading text={waiting} />;
  const { today } = reply;
  return (
    <Page title={seating.puzzle}>
      <section class="paper stack">
        <div class="title-row">
          <h2>{dayName(today)}</h2>
          {streak(today) > 0 && <span class="streak">{words.streak(streak(today))}</span>}
        </div>
        <p class="hint">{words.about}</p>
        <ul class="stack tight">
          {LEVELS.map((level) => {
            const solved = attemptAt({ level, seed: today })?.solution;
            return (
              <li key={level}>
                <a
                  class={`door level ${solved ? "solved" : ""}`}
                  href={`/puzzles/${level}/${today}`}
                >
                  <span>
                    {levelNames[level]}
                    <small>{solved ? words.solved : words[level]}</small>
                  </span>
                  <Icon name={solved ? "check" : "next"} />
                </a>
              </li>
            );
          })}
        </ul>
      </section>
      <section class="paper stack tight">
        <h2>{words.practice}</h2>
        <p class="hint">{words.endless}</p>
        <div class="buttons practice">
          {LEVELS.map((level) => (
            <a key={level} class="button" href={practiceLink(level)}>
              {levelNames[level]}
            </a>
          ))}
        </div>
      </section>
    </Page>
  );
}
