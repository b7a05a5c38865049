import { isolate } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { common } from "../../../app/words";
import type { TableSession } from "../../../backend/backend";
import type { Snapshot } from "../../../backend/generated/types";
import { Avatar } from "../../../board/drama/Avatar";
import { looks } from "../../../board/seats";
import { hasCenter } from "../../../board/variant";
import { Form } from "../../../ui/controls/action";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/page/Page";
import { CodeRow } from "../../../ui/pieces/Tile";
import { isNewcomer } from "../../lessons/newcomer";
import { Offline } from "../../play/Offline";
import { Unseated } from "../../play/seats/Unseated";
import { NameField, nameToSend } from "../NameField";
import { Seats } from "../parts/Seats";
import { Terms } from "../parts/Terms";
import { words } from "../words";
import { lessonLink } from "./useInvitedLesson";
import "./welcome.css";

/** What someone sees who follows an invitation, and may never have heard of the game. */
export function Welcome({ live, snapshot }: { live: TableSession; snapshot: Snapshot }) {
  const { players, host, table, code_length: length } = snapshot;
  const inviter = looks(players)[host];
  const isNew = isNewcomer.value;
  return (
    <Page title={common.ramz} class="invited">
      <Offline live={live} />
      <Unseated snapshot={snapshot} />
      <section class="pitch">
        <h2>
          <Avatar sitter={inviter} />
          {(snapshot.public ? words.openedBy : words.invitedBy)(isolate(inviter?.name ?? ""))}
        </h2>
        <div aria-hidden="true">
          <CodeRow code={length === 4 ? "2b ? ? 7w" : "2b ? 5g ? 7w"} size="large" />
        </div>
        <p>{hasCenter(players.length) ? words.pitchMore : words.pitchTwo}</p>
        <a class={`button ${isNew ? "primary" : ""}`} href={href(lessonLink("duel", table))}>
          <Icon name="book" />
          {words.learnFirst}
        </a>
        <p class="hint">{words.hostIsTold}</p>
      </section>
      <section class="paper stack tight">
        <Terms snapshot={snapshot} />
        <Form
          class={isNew ? "after-lesson" : ""}
          action={words.join}
          onSubmit={async () => live.join(nameToSend(true))}
        >
          <NameField />
        </Form>
        {hasCenter(players.length) && <Seats snapshot={snapshot} />}
      </section>
    </Page>
  );
}
