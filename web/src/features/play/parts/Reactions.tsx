import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { common } from "../../../app/words";
import type { TableSession } from "../../../backend/backend";
import type { Said, Snapshot } from "../../../backend/generated/types";
import { Avatar } from "../../../board/drama/Avatar";
import { looks } from "../../../board/seats";
import { Alert, useAction } from "../../../ui/controls/action";
import { reactions, words } from "../words";

const SHOWN_MS = 4000;

export function ReactionButtons({ live, onSaid }: { live: TableSession; onSaid: () => void }) {
  const { run, error } = useAction();
  const say = (says: Said["says"]) => run(() => live.react(says).then(onSaid));
  return (
    <fieldset class="choice reactions">
      <legend>{words.react}</legend>
      {(Object.keys(reactions) as Said["says"][]).map((says) => (
        <button key={says} type="button" class="chip" onClick={() => say(says)}>
          {reactions[says]}
        </button>
      ))}
      <Alert message={error} />
    </fieldset>
  );
}

/** The latest reaction, for a moment. One from before this page was opened is old news. */
export function ReactionBubble({ snapshot: { reaction, players, you } }: { snapshot: Snapshot }) {
  const seen = useSignal(reaction?.id);
  useEffect(() => {
    const timer = setTimeout(() => (seen.value = reaction?.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reaction?.id]);
  const sitter = looks(players)[reaction?.by ?? 0];
  return (
    <div class="bubble-place" role="status">
      {reaction && reaction.id !== seen.value && (
        <p key={reaction.id} class="bubble">
          <Avatar sitter={sitter} size={24} />{" "}
          <bdi>{reaction.by === you ? common.you : sitter?.name}</bdi>:{" "}
          <b>{reactions[reaction.says]}</b>
        </p>
      )}
    </div>
  );
}
