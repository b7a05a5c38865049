import { go } from "../../app/router";
import type { TableSession } from "../../backend/backend";
import type { Reseating, Snapshot } from "../../backend/generated/types";
import { Alert, Form, useAction } from "../../ui/controls/action";
import { useCountdown } from "../../ui/countdown";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { Offline } from "../play/Offline";
import { Series } from "../play/parts/Series";
import { Unseated } from "../play/seats/Unseated";
import { TurnOffer } from "../push/parts";
import { Welcome } from "./guest/Welcome";
import { Invitation } from "./Invitation";
import { Seats } from "./parts/Seats";
import { Terms } from "./parts/Terms";
import { words } from "./words";
import "./lobby.css";

interface Props {
  live: TableSession;
  snapshot: Snapshot;
}

/** A table before its game. Opening this page takes no seat. */
export function Lobby({ live, snapshot }: Props) {
  const { players, you, host, previous } = snapshot;
  const { run, error } = useAction();
  const open = players.some((player) => player.open);
  const own = you === null ? undefined : players[you];
  if (!own && open) return <Welcome live={live} snapshot={snapshot} />;

  const reseat = (place: number, kind: Reseating["kind"]) => run(() => live.reseat(place, kind));
  const leave = () =>
    (you === host ? live.closeTable() : live.reseat(you ?? 0, "human")).then(() => go("/"));
  // A guest who has accepted a rematch leaves like any other, and may sit down again.
  const mayCallOff = previous && (you === host || !own?.ready);
  const callOff = () => live.decline(live.id).then(() => go(`/t/${previous}`, true));

  return (
    <Page title={words.waiting} class="lobby">
      <Offline live={live} />
      <Unseated snapshot={snapshot} />
      <section class="paper stack tight">
        <Seats snapshot={snapshot} onReseat={you === host ? reseat : undefined} />
        <GuestLearning snapshot={snapshot} />
        {own && previous && open && <p class="notice">{words.seatGivenUp}</p>}
        {snapshot.public && open && <p class="notice">{words.listed}</p>}
        <Series snapshot={snapshot} />
        <Terms snapshot={snapshot} />
        <TurnOffer snapshot={snapshot} />
        <Alert message={error} />
        {own && !own.ready && (
          <Form action={words.ready} onSubmit={() => live.join(own.name ?? "")}>
            {null}
          </Form>
        )}
      </section>
      {own && open && <Invitation live={live} number={snapshot.number} />}
      {own && mayCallOff && (
        <button type="button" class="button" onClick={() => run(callOff)}>
          {you === host ? words.withdrawOffer : words.declineOffer}
        </button>
      )}
      {own && !mayCallOff && (
        <button type="button" class="button" onClick={() => run(leave)}>
          {you === host ? words.closeTable : words.leave}
        </button>
      )}
    </Page>
  );
}

function GuestLearning({ snapshot }: { snapshot: Snapshot }) {
  const left = useCountdown(snapshot.learning_for, snapshot);
  return (
    <div class="learning" role="status">
      {Boolean(left) && (
        <p class="notice">
          <Icon name="book" />
          {words.guestLearning}
        </p>
      )}
    </div>
  );
}
