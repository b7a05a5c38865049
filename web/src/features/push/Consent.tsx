/** The two places where a player says yes to notifications. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { common } from "../../app/words";
import { pushBackend } from "../../backend/people/push";
import { Alert, useAction } from "../../ui/controls/action";
import { IconButton } from "../../ui/Icon";
import { pushChoice } from "./state";
import { findObstacle, lapse, type Obstacle, turnOff, turnOn } from "./subscribing";
import { obstacles, offers, words } from "./words";
import "./push.css";

function useConsent() {
  const { run, busy, error } = useAction();
  const obstacle = useSignal<Obstacle | null>(null);
  const agree = () =>
    run(async () => {
      obstacle.value = null;
      obstacle.value = await turnOn();
    });
  return { agree, busy, trouble: error ?? (obstacle.value && obstacles[obstacle.value]) };
}

export function PushSwitch() {
  const { agree, busy, trouble } = useConsent();
  const on = pushChoice.value === "on" && !lapse.value;
  return (
    <>
      <label class="switch">
        {busy ? words.turningOn : words.switch}
        <input
          type="checkbox"
          checked={on}
          aria-busy={busy}
          onChange={({ currentTarget }) => {
            // It shows what is so, and that is known only later.
            currentTarget.checked = on;
            if (on) turnOff();
            else void agree();
          }}
        />
      </label>
      <Alert message={trouble ?? (!busy && lapse.value ? obstacles[lapse.value] : null)} />
    </>
  );
}

/** Offered until the player has answered, and only where a yes can come to something. */
export function PushOffer({ reason }: { reason: keyof typeof offers }) {
  const { agree, busy, trouble } = useConsent();
  const possible = useSignal(false);
  const unanswered = pushChoice.value === null;
  useEffect(() => {
    const obstacle = findObstacle();
    if (!unanswered || (obstacle && obstacle !== "notInstalled")) return;
    Promise.resolve(obstacle ?? navigator.serviceWorker.ready)
      .then(pushBackend.key)
      .then(
        (key) => (possible.value = key !== null),
        () => undefined,
      );
  }, []);
  if (!possible.value || !unanswered) return null;
  return (
    <div class="notice with-button push-offer">
      <span role="status">{busy ? words.turningOn : (trouble ?? offers[reason])}</span>
      <button type="button" class="plain" aria-busy={busy} onClick={agree}>
        {trouble ? common.retry : words.yes}
      </button>
      {!busy && (
        <IconButton icon="close" label={words.no} onClick={() => (pushChoice.value = "off")} />
      )}
    </div>
  );
}
