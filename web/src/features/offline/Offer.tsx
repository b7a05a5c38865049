import type { ComponentChildren } from "preact";
import { href } from "../../app/place";
import { go } from "../../app/router";
import { stored } from "../../app/stored";
import { knownGames } from "../../backend/games";
import { downloadEngine, engineState } from "../../offline/engine";
import { updateState } from "../../offline/updates";
import { Icon, type IconName } from "../../ui/Icon";
import { Progress } from "./engine/Progress";
import { install, installed, installPrompt, onIPhone } from "./install";
import { words } from "./words";
import "./offer.css";

/** Either answer counts: an offer is made once. */
export const engineOffered = stored("offline.offered", false);
const installOffered = stored("offline.install-offered", false);

/** On Home: a download under way, or after a first game the next offer, or a waiting update. */
export function Offer() {
  const engine = engineState.value;
  const played = knownGames.value.finished.length > 0;
  if (engine.kind === "downloading" || engine.kind === "failed") {
    const doing = engine.kind === "failed" ? "stopped" : engine.waiting ? "waiting" : "downloading";
    return (
      <a class="door download-door" href={href("/offline")}>
        <Icon name="download" />
        {engine.kind === "failed" ? words.stopped : <Progress {...engine} label={words[doing]} />}
        <Icon name="next" />
      </a>
    );
  }
  if (played && !engineOffered.value) {
    const answer = () => (engineOffered.value = true);
    if (engine.kind === "absent") {
      const accept = () => {
        answer();
        downloadEngine();
        go("/offline");
      };
      return (
        <Proposal
          icon="plane"
          title={words.offer}
          yes={words.download}
          onYes={accept}
          onNo={answer}
        >
          {words.offerText(words.size(engine.total - engine.stored))}
        </Proposal>
      );
    }
    if (engine.kind === "unsupported") {
      const explain = () => {
        answer();
        go("/offline");
      };
      return (
        <Proposal icon="plane" title={words.title} yes={words.why} onYes={explain} onNo={answer}>
          {words.offerElsewhere}
        </Proposal>
      );
    }
  }
  const installable = !installed.value && (installPrompt.value || onIPhone);
  if (played && engine.kind === "ready" && installable && !installOffered.value) {
    const answer = () => (installOffered.value = true);
    const accept = () => {
      answer();
      if (installPrompt.value) install();
      else go("/offline");
    };
    const yes = installPrompt.value ? words.install : words.how;
    return (
      <Proposal icon="phone" title={words.installTitle} yes={yes} onYes={accept} onNo={answer}>
        {words.installText}
      </Proposal>
    );
  }
  return updateState.value === "waiting" ? <p class="hint centered">{words.updateWaits}</p> : null;
}

interface ProposalProps {
  icon: IconName;
  title: string;
  yes: string;
  onYes: () => void;
  onNo: () => void;
  children: ComponentChildren;
}

function Proposal({ icon, title, yes, onYes, onNo, children }: ProposalProps) {
  return (
    <aside class="paper proposal" aria-label={title}>
      <span class="medal">
        <Icon name={icon} />
      </span>
      <p>
        <b>{title}</b>
        {children}
      </p>
      <div class="buttons">
        <button type="button" class="button yes" onClick={onYes}>
          {yes}
        </button>
        <button type="button" class="button" onClick={onNo}>
          {words.notNow}
        </button>
      </div>
    </aside>
  );
}
