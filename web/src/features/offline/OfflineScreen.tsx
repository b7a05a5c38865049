import { href, STATIC_SITE } from "../../app/place";
import { engineState } from "../../offline/engine";
import { pageKept } from "../../offline/updates";
import { Icon, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { BackupCard } from "./backup/BackupCard";
import { Card } from "./Card";
import { Download } from "./engine/Download";
import { Emblem } from "./engine/Emblem";
import { Storage } from "./engine/Storage";
import { words } from "./engine/words";
import { install, installed, installPrompt, onIPhone } from "./install";
import { words as offline } from "./words";

const INCLUDED = [
  ["bot", "bots"],
  ["people", "onePhone"],
  ["bulb", "coach"],
  ["calendar", "puzzles"],
] as const satisfies [IconName, string][];

export function OfflineScreen() {
  const { kind } = engineState.value;
  const possible = kind !== "unsupported";
  const whole = kind === "ready" && pageKept.value;
  const heading = whole ? words.ready : possible ? words.pitch : words.notHere;
  return (
    <Page title={offline.title}>
      <section
        class={`paper stack offline-card lead ${whole ? "whole" : kind}`}
        aria-label={offline.title}
      >
        <Emblem />
        <h2 aria-live="polite">
          {whole && <Icon name="check" />}
          {heading}
        </h2>
        {possible && (
          <ul class="included">
            {INCLUDED.map(([icon, name]) => (
              <li key={name}>
                <Icon name={icon} />
                {words[name]}
              </li>
            ))}
          </ul>
        )}
        <Download />
        {!possible && !STATIC_SITE && <p class="hint centered">{words.serverPlays}</p>}
        {kind === "ready" && (
          <>
            <p class="hint centered">{whole ? words.readyText : words.pageUnkept}</p>
            <a class="button primary" href={href("/")}>
              {words.play}
            </a>
          </>
        )}
      </section>
      {possible && !installed.value && <Install />}
      <BackupCard />
      <Storage />
      <a class="plain centered" href={href("/licences")}>
        {words.licences}
      </a>
    </Page>
  );
}

function Install() {
  return (
    <Card icon="phone" title={offline.installTitle}>
      <p>{offline.installText}</p>
      {installPrompt.value ? (
        <button type="button" class="button" onClick={install}>
          {offline.install}
        </button>
      ) : onIPhone ? (
        <>
          <p>{words.iPhoneSteps}</p>
          <p class="notice">{words.iPhoneStorage}</p>
        </>
      ) : (
        <p class="hint">{words.menuSteps}</p>
      )}
    </Card>
  );
}
