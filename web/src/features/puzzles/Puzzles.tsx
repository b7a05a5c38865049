import { href } from "../../app/place";
import { common, levelNames } from "../../app/words";
import { Icon } from "../../ui/Icon";
import { Unloaded } from "../../ui/loading/Unloaded";
import { Page, Trouble } from "../../ui/page/Page";
import { dayName, PUZZLE_LEVELS, practiceLink, streak } from "./attempts";
import { solutionOf } from "./guesses";
import { useToday } from "./useToday";
import { words } from "./words";
import "./puzzles.css";

/** For an address that can be no puzzle's. */
export function NoPuzzle() {
  return (
    <Trouble message={words.noPuzzle}>
      <a class="button primary" href={href("/puzzles")}>
        {words.todays}
      </a>
    </Trouble>
  );
}

/** Today's three puzzles, the streak, and practice. */
export function Puzzles() {
  const loaded = useToday();
  if (!loaded.value) return <Unloaded load={loaded} />;
  const { today } = loaded.value;
  return (
    <Page title={common.puzzle}>
      <section class="paper stack">
        <div class="title-row">
          <h2>{dayName(today)}</h2>
          {streak(today) > 0 && <span class="streak">{words.streak(streak(today))}</span>}
        </div>
        <p class="hint">{words.about}</p>
        <ul class="stack tight">
          {PUZZLE_LEVELS.map((level) => {
            const solved = solutionOf({ level, seed: today });
            return (
              <li key={level}>
                <a
                  class={`door level ${solved ? "solved" : ""}`}
                  href={href(`/puzzles/${level}/${today}`)}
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
          {PUZZLE_LEVELS.map((level) => (
            <a key={level} class="button" href={href(practiceLink(level))}>
              {levelNames[level]}
            </a>
          ))}
        </div>
      </section>
    </Page>
  );
}
