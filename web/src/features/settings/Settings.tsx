import { signalTurn, soundOn, vibrationOn } from "../../app/alerts";
import { chosenDigits, chosenLanguage, digits, type Language, language } from "../../app/settings";
import type { Stored } from "../../app/stored";
import { Choice } from "../../ui/controls/Choice";
import { words } from "./words";

export function Settings() {
  return (
    <>
      <Choice<Language>
        label={words.language}
        value={language.value}
        options={[
          ["fa", "فارسی"],
          ["en", "English"],
        ]}
        onChange={(chosen) => (chosenLanguage.value = chosen)}
      />
      <Choice<Language>
        label={words.digits}
        value={digits.value}
        options={[
          ["fa", "۱ ۲ ۳"],
          ["en", "1 2 3"],
        ]}
        onChange={(chosen) => (chosenDigits.value = chosen)}
      />
      <div>
        <Switch label={words.sound} on={soundOn} />
        {"vibrate" in navigator && <Switch label={words.vibration} on={vibrationOn} />}
      </div>
    </>
  );
}

function Switch({ label, on }: { label: string; on: Stored<boolean> }) {
  function flip() {
    on.value = !on.value;
    if (on.value) signalTurn();
  }
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={on.value} onChange={flip} />
    </label>
  );
}
