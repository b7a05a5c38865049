import { ROOT } from "../app/place";
import { common } from "../app/words";
import { BackendError } from "./errors";

export type LicenceFile = "licenses.md" | "font-license.md" | "engine-licenses.md";

/** The licences in a file that the build wrote, where each follows a `## name` line. */
export async function readLicences(file: LicenceFile): Promise<{ name: string; text: string }[]> {
  const text = await fetch(new URL(file, ROOT))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const [, ...parts] = text.split(/^## /m);
  // A captive portal's page has no such line either.
  if (!parts.length) throw new BackendError("unreachable", "offline", common.unreachable);
  return parts.map((part) => {
    const [name = "", ...lines] = part.split("\n");
    return { name, text: lines.join("\n").trim() };
  });
}
