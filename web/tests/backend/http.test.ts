import { expect, test, vi } from "vitest";
import { api } from "../../src/backend/remote/http";

function failureOf(status: number, body: string, headers = {}) {
  vi.stubGlobal("fetch", async () => new Response(body, { status, headers }));
  return api("GET", "games").catch((error) => error);
}
const problem = (error: string) => JSON.stringify({ error, message: "it went wrong" });

test.each([
  [404, "no-table", "refused", false],
  [409, "stale-move", "refused", false],
  [429, "busy", "busy", true],
  [503, "unavailable", "busy", true],
  [500, "damaged", "damaged", false],
  [500, "damaged-review", "damaged", false],
])("%i %s is %s", async (status, code, kind, passing) => {
  const expected = { kind, code, passing, message: "It went wrong" };
  expect(await failureOf(status, problem(code))).toMatchObject(expected);
});

test("the server says how long to wait", async () => {
  const failure = await failureOf(429, problem("too-many"), { "retry-after": "7" });
  expect(failure).toMatchObject({ waitMs: 7000 });
});

test.each([
  [200, "<h1>Sign in to the Wi-Fi</h1>"],
  [502, "<h1>Bad Gateway</h1>"],
  [502, '{"message": "Bad Gateway"}'],
])("a stranger's reply, %i %s, counts as none", async (status, body) => {
  expect(await failureOf(status, body)).toMatchObject({ kind: "unreachable", passing: true });
});
