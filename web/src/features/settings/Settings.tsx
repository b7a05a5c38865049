import { effectsOn, signalEffect, signalTurn, soundOn, vibrationOn } from "../../app/alerts";
import { href, STATIC_SITE } from "../../app/place";
import {
  chosenDigits,
  chosenLanguage,
  chosenTheme,
  digits,
  type Language,
  language,
  type Theme,
} from "../../app/settings";
import type { Stored } from "../../app/stored";
import { common } from "../../app/words";
import { Choice } from "../../ui/controls/Choice";
import { Icon } from "../../ui/Icon";
import { PushSwitch } from "../push/parts";
import { watchingOn } from "../push/state";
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
          ["fa", "۱۲۳"],
          ["en", "123"],
        ]}
        onChange={(chosen) => (chosenDigits.value = chosen)}
      />
      <Choice<Theme | null>
        label={words.theme}
        value={chosenTheme.value}
        options={[
          [null, words.auto],
          ["light", words.light],
          ["dark", words.dark],
        ]}
        onChange={(chosen) => (chosenTheme.value = chosen)}
      />
      <div>
        <Switch label={words.sound} on={soundOn} />
        <Switch label={words.effects} on={effectsOn} sample={() => signalEffect("win")} />
        {"vibrate" in navigator && <Switch label={words.vibration} on={vibrationOn} />}
        {!STATIC_SITE && <Switch label={words.otherTables} on={watchingOn} />}
        <div class="switch-room">
          <PushSwitch />
        </div>
      </div>
      <a class="button" href={href("/offline")}>
        <Icon name="plane" />
        {words.offline}
      </a>
      {!STATIC_SITE && (
        <a class="button" href={href("/devices")}>
          <Icon name="phone" />
          {common.devices}
        </a>
      )}
    </>
  );
}

interface SwitchProps {
  label: string;
  on: Stored<boolean>;
  sample?: () => void;
}

function Switch({ label, on, sample = signalTurn }: SwitchProps) {
  function flip() {
    on.value = !on.value;
    if (on.value) sample();
  }
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={on.value} onChange={flip} />
    </label>
  );
}
