import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { href } from "../../app/place";
import { botLevel, helpLevel } from "../../app/settings";
import { common } from "../../app/words";
import { BackendError } from "../../backend/errors";
import type { QueueState } from "../../backend/generated/types";
import { queue } from "../../backend/people/queue";
import { Alert, Form, useAction } from "../../ui/controls/action";
import { useCountdown } from "../../ui/countdown";
import { Icon } from "../../ui/Icon";
import { delayText } from "../../ui/loading/load";
import { Page, Trouble } from "../../ui/page/Page";
import { CodeRow } from "../../ui/pieces/Tile";
import { NameField, nameToSend } from "../lobby/NameField";
import { openTable } from "../lobby/openTable";
import { duration } from "../play/parts/Clock";
import { PushOffer } from "../push/parts";
import { OpenTables } from "./OpenTables";
import { search } from "./search";
import { delay, startSearch, stopSearch } from "./searching";
import { useRefreshed } from "./useRefreshed";
import { words } from "./words";
import "./find.css";

export function Find() {
  const load = useRefreshed(queue.state);
  const now = search.value;
  useEffect(() => {
    if (now?.step === "stopped") load.retry();
  }, [now?.step]);
  if (load.error instanceof BackendError && load.error.code === "no-strangers") {
    return (
      <Trouble message={load.error.message}>
        <a class="button primary" href={href("/new")}>
          {words.inviteFriend}
        </a>
      </Trouble>
    );
  }
  const failure = delay.value ?? load.delay;
  // A count that couldn't be renewed may be untrue.
  const state = failure || load.error ? undefined : load.value;
  const table = now?.step === "matched" ? now.table : state?.table;
  const searching = now?.step === "waiting" || now?.step === "leaving";
  return (
    <Page title={words.title} class="find">
      <section class="paper stack" aria-labelledby="rated-duel">
        <header class="centered">
          <div class={searching ? "seeking" : ""} aria-hidden="true">
            <CodeRow code="? ? ? ? ?" />
          </div>
          <h2 id="rated-duel">{words.ratedDuel}</h2>
          <p class="hint">{words.terms}</p>
        </header>
        {failure && (
          <p class="notice" role="status">
            {delayText(failure)} {now?.step === "leaving" && words.willLapse}
          </p>
        )}
        <Alert message={now?.step === "refused" ? now.message : (load.error?.message ?? null)} />
        {now?.step === "stopped" && (
          <p class="notice" role="status">
            {words[now.why]}
          </p>
        )}
        {state && !table && <Missed state={state} />}
        {searching ? (
          <Waiting />
        ) : table ? (
          <>
            <p class="notice" role="status">
              {now?.step === "matched" && now.late ? words.tooLate : words.haveGame}
            </p>
            <a class="button primary" href={href(`/t/${table}`)}>
              {words.toGame}
            </a>
          </>
        ) : (
          <Form action={words.start} onSubmit={async () => startSearch(nameToSend(true))}>
            <NameField />
          </Form>
        )}
        {!table && (
          <p class="hint centered waiting-count">{state && words.others(state.waiting)}</p>
        )}
      </section>
      {now?.step === "waiting" && <PushOffer reason="match" />}
      {now?.step === "waiting" && <Meanwhile />}
      <OpenTables />
      <nav class="doors">
        <a class="door" href={href("/leaderboard")}>
          <Icon name="cup" />
          {words.leaderboard}
        </a>
        <a class="door" href={href("/me")}>
          <Icon name="star" />
          {words.yourRating}
        </a>
      </nav>
    </Page>
  );
}

function Waiting() {
  const now = search.value;
  const time = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (time.value = Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const waiting = now?.step === "waiting";
  return (
    <>
      <p class="looking">
        <b role="status">{waiting ? words.looking : words.leaving}</b>
        {waiting && (
          <span role="timer">
            {duration(Math.max(0, Math.floor((time.value - now.since) / 1000)))}
          </span>
        )}
      </p>
      <button type="button" class="button" aria-busy={!waiting} onClick={stopSearch}>
        {words.stop}
      </button>
    </>
  );
}

function Missed({ state }: { state: QueueState }) {
  const left = useCountdown(state.pause || null, state);
  if (!state.missed) return null;
  return (
    <p class="notice">
      {words.missed(state.missed)} {left ? words.paused(duration(left)) : words.missWarning}
    </p>
  );
}

function Meanwhile() {
  const { run, busy, error } = useAction();
  const play = () =>
    openTable({ name: nameToSend(false), others: [botLevel.value], help: helpLevel.value });
  return (
    <section class="stack tight">
      <h2>{words.meanwhile}</h2>
      <div class="doors">
        <button type="button" class="door" aria-busy={busy} onClick={() => run(play)}>
          <Icon name="bot" />
          {words.playBot}
        </button>
        <a class="door" href={href("/puzzles")}>
          <Icon name="calendar" />
          {common.puzzle}
        </a>
      </div>
      <Alert message={error} />
    </section>
  );
}
