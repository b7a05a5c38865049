import { beforeEach, expect, test } from "vitest";
import { bilingual, date, list, n, percent } from "../../src/app/bilingual";
import { chosenDigits, chosenLanguage } from "../../src/app/settings";

beforeEach(() => {
  chosenLanguage.value = "en";
  chosenDigits.value = null;
});

test("words follow the chosen language", () => {
  const words = bilingual({ home: ["Home", "خانه"] });
  expect(words.home).toBe("Home");
  chosenLanguage.value = "fa";
  expect(words.home).toBe("خانه");
});

test("digits follow the language until they are chosen", () => {
  expect(n(12_345)).toBe("12,345");
  chosenLanguage.value = "fa";
  expect([n(12_345), n(2026), n("3 of 10")]).toEqual(["۱۲٬۳۴۵", "۲۰۲۶", "۳ of ۱۰"]);
  chosenDigits.value = "en";
  expect(n(2026)).toBe("2026");
});

test("a list joins its last item with a word", () => {
  expect([[], ["a"], ["a", "b", "c"]].map(list)).toEqual(["", "a", "a, b and c"]);
  chosenLanguage.value = "fa";
  expect(list(["a", "b", "c"])).toBe("a، b و c");
});

test("a chance is never rounded to a certainty or to nothing", () => {
  const chances = [0, 0.0004, 0.0096, 0.5, 0.9999, 1];
  expect(chances.map(percent)).toEqual(["0%", "0.04%", "1%", "50%", "99%", "100%"]);
  chosenLanguage.value = "fa";
  expect(percent(0.004)).toBe("۰٫۴٪");
});

test("Persian dates are in the Jalali calendar", () => {
  const nowruz = Date.UTC(2025, 2, 21, 12);
  expect(date(nowruz, "Asia/Tehran")).toBe("21 March");
  chosenLanguage.value = "fa";
  expect(date(nowruz, "Asia/Tehran")).toBe("۱ فروردین");
});
