import { render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { NewRating } from "../../src/features/rating/NewRating";

function show(status: number, body: unknown): void {
  chosenLanguage.value = "en";
  vi.stubGlobal("fetch", async () => new Response(JSON.stringify(body), { status }));
  render(<NewRating table="abc" />, document.body);
}
const reads = (text: string) =>
  vi.waitFor(() => expect(document.body.textContent).toBe(text), 4000);

afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
});

test.each([
  [12, "+12"],
  [-7, "−7"],
  [0, "±0"],
])("a change of %i has its sign", async (change, shown) => {
  show(200, { rating: 1512, change });
  await reads(`Your rating 1512 ${shown}`);
});

test("a game that wasn't rated claims nothing", async () => {
  show(404, { error: "not-rated", message: "no" });
  await reads("");
});

test("a failure is told, with a way to try again", async () => {
  show(500, { error: "damaged", message: "It is damaged." });
  await reads("Your new rating hasn't come. It is damaged.Try again");
});
