import { expect, test } from "vitest";
import css from "../../src/ui/page/theme.css?raw";

const [light = {}, dark] = css
  .split('[data-theme="dark"]')
  .map((block) =>
    Object.fromEntries([...block.matchAll(/--([\w-]+): #(\w+);/g)].map((found) => found.slice(1))),
  );

function luminance(hex: string): number {
  const channels = hex.length === 3 ? [...hex].map((digit) => digit + digit) : hex.match(/../g);
  const [red = NaN, green = NaN, blue = NaN] = (channels ?? [])
    .map((channel) => Number.parseInt(channel, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const HUES = ["blue", "teal", "green", "amber", "orange", "red", "purple"];
/** Colors, those that they stand on, and the contrast that WCAG's level AA asks of them. */
const PAIRS: [string, string, number][] = [
  ["text soft good bad", "lapis night glow veil", 4.5],
  ["ink ink-soft pencil", "paper mist field marker paper-veil", 4.5],
  ["on-fill", "teal red green", 4.5],
  ["on-saffron", "saffron", 4.5],
  ["on-kind", "kind-positions kind-runs kind-count kind-sum", 4.5],
  ["kind-positions kind-runs kind-count kind-sum", "mist", 3],
  ["paper-edge paper-focus", "paper field", 3],
  ["edge focus saffron", "lapis", 3],
  ...HUES.map((hue): [string, string, number] => [`${hue}-ink ink`, `${hue}-wash paper mist`, 4.5]),
];

test.each([
  ["light", light],
  ["dark", { ...light, ...dark }],
])("the %s theme has enough contrast", (_, colors: Record<string, string>) => {
  for (const [fronts, backs, least] of PAIRS)
    for (const front of fronts.split(" "))
      for (const back of backs.split(" ")) {
        const two = [front, back].map((name) => luminance(colors[name] ?? "") + 0.05);
        const contrast = Math.max(...two) / Math.min(...two);
        expect.soft(contrast, `${front} on ${back}`).toBeGreaterThanOrEqual(least);
      }
});
