import { date } from "../../app/bilingual";
import { href } from "../../app/place";
import { myEvents } from "../../backend/people/events";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { NewEvent } from "./organiser/NewEvent";
import { words } from "./words";
import "./club.css";

/** What a club evening is, the player's own, and the form for a new one. */
export function Club() {
  const events = useLoad(myEvents, []);
  return (
    <Page title={words.club} class="club">
      <p>{words.pitch}</p>
      {(events.delay || events.error) && <UnloadedPart load={events} />}
      {!!events.value?.length && (
        <section class="games">
          <h2>{words.myEvents}</h2>
          <ul>
            {events.value.map(({ id, name, organiser, ended, opened_at: opened }) => (
              <li key={id}>
                <a href={href(`/club/${id}`)}>
                  <span class="name" dir="auto">
                    {name}
                  </span>
                  <small>{date(opened * 1000)}</small>
                  <b>{ended ? words.over : organiser && words.organising}</b>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <NewEvent />
    </Page>
  );
}
