import { beforeEach, expect, test } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { playerNames } from "../../src/board/seats";

const people = (...names: string[]) => playerNames(names.map((name) => ({ name, bot: null })));

beforeEach(() => {
  chosenLanguage.value = "en";
});

test("names that look alike are numbered, whichever keyboard typed them", () => {
  expect(people("علی", "Sara", "علي")).toEqual(["1. علی", "Sara", "2. علي"]);
});

test("nobody can pass for the reader, or for a numbered namesake", () => {
  expect(people("you", "Ali", "ali", "1. Ali")).toEqual(["1. you", "2. Ali", "3. ali", "1. Ali"]);
});

test("bots of one level have a bird each", () => {
  const bots = ["easy", "hard", "easy"].map((bot) => ({ name: null, bot }));
  expect(playerNames(bots)).toEqual(["Sparrow", "Falcon", "Finch"]);
});
