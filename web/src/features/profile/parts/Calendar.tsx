import { useSignal } from "@preact/signals";
import { n } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { language } from "../../../app/settings";
import { puzzleDay } from "../../../backend/local/day";
import { solvedDays } from "../../../backend/people/days";
import { Icon } from "../../../ui/Icon";
import { streak } from "../../puzzles/attempts";
import { useToday } from "../../puzzles/useToday";
import { dayAfter, longestStreak, monthOf, weekdayOf } from "../calendar";
import { words } from "../words";
import { Figures } from "./Figures";

/** The days on which a daily puzzle was solved, a month at a time. */
export function Calendar() {
  // Until the server has said what day it is, the phone's date will do.
  const today = useToday().value?.today ?? puzzleDay().today;
  const chosen = useSignal<string | null>(null);
  const solved = new Set(solvedDays.value);
  const { title, days, weeks } = monthOf(chosen.value ?? today, language.value);
  const first = days[0] as string;
  const after = dayAfter(first, days.length);
  const turn = (icon: "back" | "next", label: string, to: string, possible: boolean) => (
    // Not `disabled`, which would drop the focus at the last month.
    <button
      type="button"
      class="round"
      aria-label={label}
      aria-disabled={!possible}
      onClick={possible ? () => (chosen.value = to) : undefined}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="paper stack tight" aria-labelledby="calendar-title">
      <h2 id="calendar-title">{words.calendar}</h2>
      {solved.size ? (
        <Figures
          items={[
            [words.streak, streak(today)],
            [words.longestStreak, longestStreak([...solved])],
            [words.daysSolved, solved.size],
          ]}
        />
      ) : (
        <p class="hint">{words.noDays}</p>
      )}
      <div class="title-row month-turner">
        {turn(
          "back",
          words.monthBefore,
          dayAfter(first, -1),
          solvedDays.value.some((it) => it < first),
        )}
        <h3 id="month-title" aria-live="polite">
          {n(title)}
        </h3>
        {turn("next", words.monthAfter, after, after <= today)}
      </div>
      <table class="month" aria-labelledby="month-title">
        <thead>
          <tr>
            {(weeks[1] as string[]).map((day) => (
              <th key={day} scope="col">
                <span aria-hidden="true">{weekdayOf(day, language.value, "narrow")}</span>
                <span class="unseen">{weekdayOf(day, language.value, "long")}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week.join()}>
              {week.map((day, at) => (
                <td
                  key={day ?? at}
                  data-solved={day && solved.has(day) ? day : undefined}
                  aria-current={day === today ? "date" : undefined}
                >
                  {day && <span class="day">{n(days.indexOf(day) + 1)}</span>}
                  {day && solved.has(day) && <span class="unseen"> {words.solved}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!solved.has(today) && (
        <a class="button" href={href("/puzzles")}>
          {words.solveToday}
        </a>
      )}
    </section>
  );
}
