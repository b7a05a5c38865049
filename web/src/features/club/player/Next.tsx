import { isolate } from "../../../app/bilingual";
import type { EventNext, EventView } from "../../../backend/generated/types";
import { Icon, type IconName } from "../../../ui/Icon";
import type { EventProps } from "../feed";
import { nameOf, namesOf, score } from "../naming";
import { Act } from "../parts/Act";
import { absentFrom, TableBadge } from "../parts/Pairing";
import { words as club } from "../words";
import { headline } from "./headline";
import { goToTable } from "./leading";
import { words } from "./words";

const ICONS: Partial<Record<EventNext["kind"], IconName>> = {
  wait: "clock",
  bye: "star",
  withdrawn: "flag",
};

/** The heading, and the sentences under it. */
function advice(event: EventView, you: number, next: EventNext): [string, ...(string | false)[]] {
  const title = headline(next);
  const match = event.round?.matches.find(({ entrants }) => entrants.includes(you));
  const game = event.size === 2 && next.game !== null ? `${club.game(next.game)}: ` : "";
  const company = game + words.playWith(namesOf(event, next.others));
  const keepOpen = event.box ? words.keepOpenForBox : words.keepOpen;
  switch (next.kind) {
    case "table":
      return [title, company];
    case "box": {
      const starter = match?.games[(next.game ?? 1) - 1]?.order[0];
      const start = next.starts
        ? words.youStart
        : starter !== undefined && words.starts(namesOf(event, [starter]));
      return [title, company, start, words.tellWinner];
    }
    case "missing":
      return [title, words.askOrganiser];
    case "bye":
      return [
        title,
        event.bye_points > 0 && words.byePoints(club.pointsOf(score(event.bye_points))),
      ];
    case "withdrawn":
      return [
        title,
        !!match && absentFrom(match).includes(you) && words.markedAbsent,
        words.pointsStay,
      ];
    case "ended":
      return [words.thanks];
    case "wait":
      if (event.round && event.round.number >= event.planned_rounds)
        return [words.awaitEnd, words.mayGoOn];
      return [match ? words.awaitRound : words.welcome(isolate(nameOf(event, you))), keepOpen];
  }
}

/** What a player is to do now, and how they stand. */
export function Next({ feed, event, you, next }: EventProps & { you: number; next: EventNext }) {
  const [title, ...sentences] = advice(event, you, next);
  const row = event.standings.find(({ entrant }) => entrant === you);
  // Before a first result, everyone shares a flattering rank.
  const standing = row && row.points + row.lost > 0 && row;
  const { table } = next;
  const icon = ICONS[next.kind];
  return (
    <section class="paper stack tight club-call" data-next={next.kind}>
      {next.match === null ? icon && <Icon name={icon} /> : <TableBadge number={next.match} />}
      <div role="status">
        <h2>{title}</h2>
        {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
      </div>
      {next.match !== null && event.entrants[you - 1]?.withdrawn && (
        <p class="notice">{words.lastMatch}</p>
      )}
      {standing && (
        <p class="hint">
          {words.yourStanding(
            standing.rank,
            event.standings.length,
            club.pointsOf(score(standing.points)),
          )}
        </p>
      )}
      {next.kind === "table" && table && (
        <button type="button" class="button primary big" onClick={() => goToTable(table)}>
          {words.toTable}
        </button>
      )}
      {next.kind === "withdrawn" && (
        <Act
          label={words.comeBack}
          class="primary"
          onAct={() => feed.change(feed.requests.changeEntrant(you, { withdrawn: false }))}
        />
      )}
    </section>
  );
}
