import { common } from "../i18n/common";
import { chosenDigits, chosenLanguage, digits, type Language, language } from "../state/settings";
import { Choice } from "./Choice";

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
    </>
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
