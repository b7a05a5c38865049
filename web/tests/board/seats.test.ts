import { beforeEach, expect, test } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { looks, playerNames } from "../../src/board/seats";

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

test("someone who has deleted themselves has a name to go by, and an open seat has none", () => {
  const seats = [false, true].map((open) => ({ name: null, bot: null, open }));
  expect(playerNames(seats)).toEqual(["Former player", ""]);
});

test("bots of one level have a bird each", () => {
  const bots = ["easy", "hard", "easy"].map((bot) => ({ name: null, bot }));
  expect(playerNames(bots)).toEqual(["Sparrow", "Falcon", "Finch"]);
});

const seated = (...names: string[]) => looks(names.map((name) => ({ name, bot: null })));

test("people who share a first letter get initials that differ", () => {
  const initials = (...names: string[]) => seated(...names).map((it) => it.initial);
  expect(initials("Sara", "Sam", "ali")).toEqual(["Sr", "Sm", "A"]);
  expect(initials("Hoopoe", "Homa")).toEqual(["Ho", "Hm"]);
  expect(initials("سارا", "سام")).toEqual(["سر", "سم"]);
  expect(new Set(initials("Al", "Ali", "Alia", "A")).size).toBe(4);
});

test("long names keep the part in which they differ", () => {
  const short = seated("Mohammad Reza", "Mohammad Ali", "Shahrzad", "Sam").map((it) => it.short);
  expect(short).toEqual(["Moh…eza", "Moh…Ali", "Shahrz…", "Sam"]);
});

test("a name is never cut inside a letter", () => {
  const family = "👨‍👩‍👧";
  const [sitter] = seated(family.repeat(8));
  expect([sitter?.initial, sitter?.short]).toEqual([family, `${family.repeat(6)}…`]);
});
