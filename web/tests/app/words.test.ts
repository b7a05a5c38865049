import { expect, test } from "vitest";
import { chosenLanguage } from "../../src/app/settings";

const files = import.meta.glob<Record<string, unknown>>("../../src/**/words.ts", { eager: true });
const groups = Object.entries(files).flatMap(([file, exported]) =>
  Object.entries(exported)
    .filter(([, group]) => typeof group === "object")
    .map(([name, group]) => [`${file} ${name}`, group as object] as const),
);

function texts(group: object, language: "en" | "fa"): string[] {
  chosenLanguage.value = language;
  return Object.values(group).filter((text) => typeof text === "string");
}

test.each(groups)("%s is in the right script for each language", (_, group) => {
  expect(texts(group, "en").filter((text) => !text || /[\u0600-\u06ff]/.test(text))).toEqual([]);
  // Persian has its own forms of two Arabic letters.
  const wrong = (text: string) => !/[\u0600-\u06ff]/.test(text) || /[يك]/.test(text);
  expect(texts(group, "fa").filter(wrong)).toEqual([]);
});
