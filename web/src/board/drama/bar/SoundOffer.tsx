import { useEffect } from "preact/hooks";
import { effectsOn, signalEffect, soundOn, vibrationOn } from "../../../app/alerts";
import { recall, stored } from "../../../app/stored";
import { words } from "../words";

/** The table at which sound was offered. */
const offeredAt = stored<string | null>("sound.offered", null);

/** A switch for all sound and vibration, which stays for the first game and never comes back. */
export function SoundOffer({ table }: { table: string }) {
  const undecided = ["sound", "vibration", "effects"].every((key) => recall(key) === null);
  const offered = offeredAt.value === table || (offeredAt.value === null && undecided);
  useEffect(() => {
    if (offered) offeredAt.value = table;
  }, [table]);
  if (!offered) return null;
  const on = effectsOn.value;
  function flip() {
    for (const setting of [soundOn, vibrationOn, effectsOn]) setting.value = !on;
    signalEffect("answer");
  }
  return (
    <button
      type="button"
      class="sound-offer"
      aria-pressed={on}
      title={words.soundAndVibration}
      onClick={flip}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={`M3 9v6h4l5 4V5L7 9z${on ? "M16 9q2 3 0 6M19 6q4 6 0 12" : "M16 9l6 6m0-6l-6 6"}`}
        />
      </svg>
      <span>{words.soundOffer}</span>
    </button>
  );
}
