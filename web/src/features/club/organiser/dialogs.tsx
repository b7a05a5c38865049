import { useSignal } from "@preact/signals";
import type { EventMatch, EventView } from "../../../backend/generated/types";
import { Form } from "../../../ui/controls/action";
import { Dialog } from "../../../ui/controls/Dialog";
import type { EventProps } from "../feed";
import { nameOf } from "../naming";
import { Act } from "../parts/Act";
import { absentFrom } from "../parts/Pairing";
import { words as club } from "../words";
import { stateOf } from "./stateOf";
import { words } from "./words";

type Props = EventProps & { round: number; match: EventMatch; onClose: () => void };

function Tick(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="switch">
      <span class="name" dir="auto">
        {props.label}
      </span>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(change) => props.onChange(change.currentTarget.checked)}
      />
    </label>
  );
}

interface TicksProps {
  event: EventView;
  match: EventMatch;
  ticked: number[];
  onChange: (ticked: number[]) => void;
}

function Ticks({ event, match, ticked, onChange }: TicksProps) {
  return (
    <>
      {match.entrants.map((entrant) => (
        <Tick
          key={entrant}
          label={nameOf(event, entrant)}
          checked={ticked.includes(entrant)}
          onChange={(checked) =>
            onChange(checked ? [...ticked, entrant] : ticked.filter((other) => other !== entrant))
          }
        />
      ))}
    </>
  );
}

/** Enters or corrects who won a game. */
export function ResultDialog({
  feed,
  event,
  round,
  match,
  number,
  onClose,
}: Props & { number: number }) {
  const game = match.games[number - 1];
  // It starts empty even for a correction, where one more tick would make a shared win unnoticed.
  const winners = useSignal<number[] | null>(null);
  const { requests } = feed;
  async function save() {
    if (!winners.value) throw new Error(words.needWinner);
    await feed.change(requests.enterResult(round, match.number, number, winners.value));
    onClose();
  }
  const place = [club.round(round), club.table(match.number)];
  if (match.games.length > 1) place.push(club.game(number));
  return (
    <Dialog title={place.join(" – ")} onClose={onClose}>
      {game?.state === "done" && <p class="hint">{words.asItStands(stateOf(event, game))}</p>}
      <Form action={words.saveResult} onSubmit={save}>
        <fieldset class="ticks">
          <legend>{words.winners}</legend>
          <Ticks
            event={event}
            match={match}
            ticked={winners.value ?? []}
            onChange={(ticked) => (winners.value = ticked.length ? ticked : null)}
          />
          <Tick
            label={words.nobody}
            checked={winners.value?.length === 0}
            onChange={(checked) => (winners.value = checked ? [] : null)}
          />
          <p class="hint">{words.severalHint}</p>
        </fieldset>
        {game?.table && !match.box && <p class="notice">{words.outranks}</p>}
        {round !== event.round?.number && <p class="notice">{words.pairingsStay}</p>}
      </Form>
      {game?.source === "organiser" && (
        <Act
          label={words.takeBack}
          onAct={() =>
            feed.change(requests.takeResultBack(round, match.number, number)).then(onClose)
          }
        />
      )}
    </Dialog>
  );
}

/** Marks no-shows, or moves a match between phones and the box. */
export function MatchDialog({ feed, event, round, match, onClose }: Props) {
  const absent = useSignal(absentFrom(match));
  const change = (wish: { box?: boolean; absent?: number[] }) =>
    feed.change(feed.requests.changeMatch(round, match.number, wish)).then(onClose);
  const allHavePhones = match.entrants.every((entrant) => event.entrants[entrant - 1]?.phone);
  return (
    <Dialog title={`${club.round(round)} – ${club.table(match.number)}`} onClose={onClose}>
      <Form action={words.saveAbsent} onSubmit={() => change({ absent: absent.value })}>
        <fieldset class="ticks">
          <legend>{words.whoIsAbsent}</legend>
          <Ticks
            event={event}
            match={match}
            ticked={absent.value}
            onChange={(ticked) => (absent.value = ticked)}
          />
          <p class="hint">{words.absentHint}</p>
        </fieldset>
      </Form>
      {!match.done && allHavePhones && (
        <div class="stack tight">
          <Act
            key={match.box}
            label={match.box ? words.toPhones : words.toBox}
            onAct={() => change({ box: !match.box })}
          />
          {!match.box && <p class="hint">{words.toBoxHint}</p>}
        </div>
      )}
    </Dialog>
  );
}
