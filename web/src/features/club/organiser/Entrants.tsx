import { useSignal } from "@preact/signals";
import { isolate } from "../../../app/bilingual";
import type { EventEntrant, EventView } from "../../../backend/generated/types";
import { Alert, Form, useAction } from "../../../ui/controls/action";
import { Dialog } from "../../../ui/controls/Dialog";
import { IconButton } from "../../../ui/Icon";
import type { EventProps } from "../feed";
import { nameOf } from "../naming";
import { Act } from "../parts/Act";
import { present } from "../parts/Arrivals";
import { words as club } from "../words";
import { useKey } from "./useKey";
import { words } from "./words";

function remark({ round, phase }: EventView, entrant: EventEntrant): string {
  if (entrant.withdrawn) return club.withdrawn;
  const paired = round && [...round.byes, ...round.matches.flatMap((match) => match.entrants)];
  if (paired && phase !== "ended" && !paired.includes(entrant.number)) return words.fromNextRound;
  return entrant.phone ? "" : words.noPhone;
}

/** Who has come, with the ways to add, rename and withdraw. */
export function Entrants({ feed, event }: EventProps) {
  const editing = useSignal<number | null>(null);
  const edited = event.entrants.find(({ number }) => number === editing.value);
  return (
    <section class="paper stack tight">
      <h2>{club.here(present(event).length)}</h2>
      {event.phase !== "ended" && <AddEntrant feed={feed} event={event} />}
      {event.entrants.length > 0 && (
        <ul class="club-rows">
          {event.entrants.map((entrant) => (
            <li key={entrant.number}>
              <span class="name" dir="auto">
                {nameOf(event, entrant.number)}
              </span>
              <small>{remark(event, entrant)}</small>
              <IconButton
                icon="pencil"
                label={words.edit(isolate(nameOf(event, entrant.number)))}
                onClick={() => (editing.value = entrant.number)}
              />
            </li>
          ))}
        </ul>
      )}
      {edited && (
        <EditEntrant
          feed={feed}
          event={event}
          entrant={edited}
          onClose={() => (editing.value = null)}
        />
      )}
    </section>
  );
}

function AddEntrant({ feed }: EventProps) {
  const typed = useSignal("");
  const key = useKey();
  const { run, busy, error } = useAction();
  async function add(text: string) {
    const name = text.trim();
    if (!name) throw new Error(words.needGuestName);
    await feed.change(feed.requests.addEntrant(name, key.of(name)));
    key.spend();
    // On a slow line the next name may be half typed by now.
    if (typed.peek() === text) typed.value = "";
  }
  return (
    <form
      class="stack tight"
      onSubmit={(submitted) => {
        submitted.preventDefault();
        const text = typed.peek();
        void run(() => add(text));
      }}
    >
      <div class="club-add">
        <label class="field">
          {words.guestName}
          <input
            dir="auto"
            autocomplete="off"
            value={typed.value}
            onInput={(input) => (typed.value = input.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" aria-busy={busy}>
          {words.add}
        </button>
      </div>
      <Alert message={error} />
      <p class="hint">{words.guestHint}</p>
    </form>
  );
}

type EditProps = EventProps & { entrant: EventEntrant; onClose: () => void };

function EditEntrant({ feed, event, entrant, onClose }: EditProps) {
  const { number, withdrawn } = entrant;
  const name = useSignal(entrant.name ?? "");
  const change = (wish: { name?: string; withdrawn?: boolean }) =>
    feed.change(feed.requests.changeEntrant(number, wish)).then(onClose);
  return (
    <Dialog title={isolate(nameOf(event, number))} onClose={onClose}>
      <Form action={words.rename} onSubmit={() => change({ name: name.value })}>
        <label class="field">
          {words.name}
          <input
            dir="auto"
            autocomplete="off"
            value={name.value}
            onInput={(input) => (name.value = input.currentTarget.value)}
          />
        </label>
      </Form>
      {event.phase !== "ended" && (
        <>
          {!withdrawn && <p class="hint">{words.withdrawHint}</p>}
          <Act
            key={withdrawn}
            label={withdrawn ? words.bringBack : words.withdraw}
            class={withdrawn ? "" : "danger"}
            onAct={() => change({ withdrawn: !withdrawn })}
          />
        </>
      )}
    </Dialog>
  );
}
