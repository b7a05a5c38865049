import type { Signal } from "@preact/signals";
import { signalTurn, soundOn, vibrationOn } from "../../app/alerts";
import { chosenDigits, chosenLanguage, digits, type Language, language } from "../../app/settings";
import { common } from "../../app/words";
import { Choice } from "../../ui/controls/Choice";

export function Settings() {
  return (
    <>
      <Choice<Language>
        label={common.language}
        value={language.value}
        options={[
          ["fa", "فارسی"],
          ["en", "English"],
        ]}
        onChange={(chosen) => (chosenLanguage.value = chosen)}
      />
      <Choice<Language>
        label={common.digits}
        value={digits.value}
        options={[
          ["fa", "۱ ۲ ۳"],
          ["en", "1 2 3"],
        ]}
        onChange={(chosen) => (chosenDigits.value = chosen)}
      />
      <div>
        <Switch label={common.sound} on={soundOn} />
        {"vibrate" in navigator && <Switch label={common.vibration} on={vibrationOn} />}
      </div>
    </>
  );
}

function Switch({ label, on }: { label: string; on: Signal<boolean> }) {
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

export function LanguageSwitch() {
  const other = language.value === "fa" ? "en" : "fa";
  return (
    <button type="button" class="chip" lang={other} onClick={() => (chosenLanguage.value = other)}>
      {other === "fa" ? "فارسی" : "English"}
    </button>
  );
}
