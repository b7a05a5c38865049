import { chosenLanguage, language } from "../../app/settings";

export function LanguageSwitch() {
  const other = language.value === "fa" ? "en" : "fa";
  return (
    <button type="button" class="chip" lang={other} onClick={() => (chosenLanguage.value = other)}>
      {other === "fa" ? "فارسی" : "English"}
    </button>
  );
}
