import { BackendError } from "../backend/errors";
import { persist } from "../backend/persist";
import { reloadIsKept } from "../offline/updates";
import { common } from "./words";

const PATIENCE_MS = 8000;

/** Without the site, a reload would trade the whole game for the browser's error page. */
async function reachSite(): Promise<void> {
  if (await reloadIsKept()) return;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const page = await fetch(location.pathname, { cache: "no-store", signal: abort.signal })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(timer);
  // A proxy's or a captive portal's page is not the site.
  if (!page.includes('id="app"'))
    throw new BackendError("unreachable", "offline", common.unreachable);
}

/**
 * Reload the page as soon as the site answers, to get code that failed to load. Nothing less
 * will do: a browser remembers a failed import, and after an upgrade the file has a new name.
 *
 * Gives false if this build was already reloaded here and the line was not at fault, since that
 * would go on for ever. With `asked`, the player wants it all the same.
 */
export async function reloadForCode(
  asked: boolean,
  wanted: () => boolean,
  onDelay: (delay: BackendError) => void,
): Promise<boolean> {
  const build = import.meta.url;
  let worthIt = asked || history.state?.reloadedBuild !== build;
  await persist(reachSite, wanted, (delay) => {
    worthIt = true;
    onDelay(delay);
  });
  if (!worthIt || !wanted()) return false;
  history.replaceState({ ...history.state, reloadedBuild: build }, "");
  location.reload();
  return true;
}
