import { render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import type { TableInvite } from "../../src/backend/backend";
import { InviteReach } from "../../src/features/lobby/parts/InviteReach";

const WIFI = { address: "192.168.1.7", adapter: "Wi-Fi" };
const VPN = { address: "10.8.0.2", adapter: "tun0" };

function show(invite: Partial<TableInvite>, error?: Error) {
  chosenLanguage.value = "en";
  const value = { url: "http://192.168.1.7:8421/t/a", local_only: false, qrCode: "", ...invite };
  const retry = vi.fn();
  render(<InviteReach load={{ value, error, retry }} localOnly="Only here." />, document.body);
  return retry;
}
const choice = () => document.querySelector("select") as HTMLSelectElement;

afterEach(() => render(null, document.body));

test("with nothing else to choose, nothing is asked", () => {
  show({ addresses: [WIFI] });
  expect(document.body.textContent).toBe("");
});

test("a choice is kept for the server, which is then asked again", () => {
  const kept = vi.spyOn(document, "cookie", "set");
  const retry = show({ addresses: [VPN, WIFI] });
  expect(choice().value).toBe(WIFI.address);
  choice().value = VPN.address;
  choice().dispatchEvent(new Event("change"));
  expect(kept).toHaveBeenCalledWith(expect.stringMatching(/^ramz-invite-address=10\.8\.0\.2;/));
  expect(retry).toHaveBeenCalledOnce();
});

test("a new link that failed to come is told", () => {
  show({ addresses: [WIFI, VPN] }, new Error("No."));
  expect(document.querySelector("[role=alert]")?.textContent).toContain("didn't load");
});

test("a tunnel can be chosen when there is no other network", () => {
  show({ local_only: true, local_because: "no-network", addresses: [VPN] });
  expect([...choice().options].map(({ value }) => value)).toEqual(["", VPN.address]);
});

test.each([
  [undefined, "--host 0.0.0.0"],
  ["container", "RAMZ_PUBLIC_URL"],
  ["no-network", "Wi-Fi or hotspot"],
] as const)("a link that is local (%s) gets the advice that fits", (because, advice) => {
  show({ local_only: true, local_because: because });
  expect(document.body.textContent).toContain(advice);
  expect(document.body.textContent?.includes("--host")).toBe(!because);
});
