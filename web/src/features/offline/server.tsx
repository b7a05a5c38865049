import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { href, SERVER_LINK, STATIC_SITE } from "../../app/place";
import { common } from "../../app/words";
import { backend } from "../../backend";
import { serverAway } from "../../backend/games";
import { Load } from "../../ui/loading/load";
import { Trouble } from "../../ui/page/Page";
import { words } from "./words";

/** Says so for as long as the server is away. Nothing is disabled, since the next try may work. */
export function ServerAway({ onHome }: { onHome?: boolean }) {
  useEffect(() => {
    // Asking for the games keeps `serverAway` current, and a load repeats until it is answered.
    const probe = new Load(() => backend.games());
    // Home asks by itself.
    if (!onHome) void probe.start();
    addEventListener("offline", probe.start);
    return () => {
      probe.stop();
      removeEventListener("offline", probe.start);
    };
  }, []);
  return serverAway.value ? (
    <p class={onHome ? "hint centered" : "notice"} role="status">
      {words.noServer}
    </p>
  ) : null;
}

/** A screen that a static site can't have. */
export function needsServer<P extends object>(Screen: FunctionComponent<P>): FunctionComponent<P> {
  return STATIC_SITE ? NoServer : Screen;
}

function NoServer() {
  return (
    <Trouble message={words.serverElsewhere}>
      {SERVER_LINK && (
        <a class="button primary" href={SERVER_LINK}>
          {words.toServer}
        </a>
      )}
      <a class="button" href={href("/one-phone")}>
        {common.onePhone}
      </a>
    </Trouble>
  );
}
