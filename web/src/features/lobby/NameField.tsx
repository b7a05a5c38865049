import { playerName } from "../../app/settings";
import { common } from "../../app/words";

export function NameField() {
  return (
    <label class="field">
      {common.yourName}
      <input
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        value={playerName.value}
        onInput={(event) => (playerName.value = event.currentTarget.value)}
      />
    </label>
  );
}

/** The name to sit down with. Among bots alone, none is needed. */
export function nameToSend(needed: boolean, fallback = common.player): string {
  const name = playerName.peek().trim();
  if (!name && needed) throw new Error(common.needName);
  return name || fallback;
}
