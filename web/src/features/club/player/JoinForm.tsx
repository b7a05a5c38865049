import { Form } from "../../../ui/controls/action";
import { NameField, nameToSend } from "../../lobby/NameField";
import type { EventProps } from "../feed";
import { words as club } from "../words";
import { words } from "./words";

export function JoinForm({ feed, event }: EventProps) {
  return (
    <Form action={words.join} onSubmit={async () => feed.join(nameToSend(true))}>
      <p>{event.round ? words.late : event.size === 2 ? club.duelsHint : club.groupsHint}</p>
      <NameField />
      <p class="hint">{words.nameIsShown}</p>
    </Form>
  );
}
