import { useSignal } from "@preact/signals";
import { botLevel, helpLevel, lessonOffered } from "../../app/settings";
import { common, levelNames } from "../../app/words";
import { LEVELS } from "../../backend/generated/catalog";
import { Alert, useAction } from "../../ui/controls/action";
import { Choice } from "../../ui/controls/Choice";
import { Dialog } from "../../ui/controls/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/page/LanguageSwitch";
import { Heading, useTitle } from "../../ui/page/Page";
import { CodeRow } from "../../ui/pieces/Tile";
import { nameToSend } from "../lobby/NameField";
import { openTable } from "../lobby/openTable";
import { Settings } from "../settings/Settings";
import { FinishedGames, RunningGames } from "./MyGames";
import { words } from "./words";

export function Home() {
  const { run, busy, error } = useAction();
  const settings = useSignal(false);
  useTitle(null);
  const playBot = () =>
    openTable({ name: nameToSend(false), others: [botLevel.value], help: helpLevel.value });
  return (
    <main class="page home">
      <div class="title-row">
        <LanguageSwitch />
        <IconButton
          icon="sliders"
          label={common.settings}
          onClick={() => (settings.value = true)}
        />
      </div>
      <header class="hero">
        <div aria-hidden="true">
          <CodeRow code="1w ? 5g ? 8b" size="large" />
        </div>
        <Heading>{common.ramz}</Heading>
        <p>{words.tagline}</p>
      </header>
      <button
        type="button"
        class="button primary big"
        aria-busy={busy}
        onClick={() => run(playBot)}
      >
        {words.playBot}
      </button>
      <Choice
        class="levels quiet"
        label={words.level}
        value={botLevel.value}
        options={LEVELS.map((level) => [level, levelNames[level]])}
        onChange={(level) => (botLevel.value = level)}
      />
      <Alert message={error} />
      {!lessonOffered.value && (
        <aside class="paper welcome" aria-label={common.guidedGame}>
          <p>{words.newHere}</p>
          <a class="button primary" href="/learn/duel">
            {words.learn}
          </a>
          <IconButton
            icon="close"
            label={words.notNow}
            onClick={() => (lessonOffered.value = true)}
          />
        </aside>
      )}
      <RunningGames />
      <nav class="doors">
        <Door to="/new" icon="people" name={words.playFriends} />
        <Door to="/join" icon="number" name={common.joinTable} />
        <Door to="/one-phone" icon="phone" name={common.onePhone} />
        <Door to="/puzzles" icon="calendar" name={common.puzzle} />
        <Door to="/how-to-play" icon="book" name={common.howToPlay} />
        <Door to="/companion" icon="box" name={words.companion} />
      </nav>
      <FinishedGames />
      <footer>
        <a class="plain" href="/review">
          {words.openRecord}
        </a>
        <p>{words.unofficial}</p>
      </footer>
      {settings.value && (
        <Dialog title={common.settings} onClose={() => (settings.value = false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}

function Door({ to, icon, name }: { to: string; icon: IconName; name: string }) {
  return (
    <a class="door" href={to}>
      <Icon name={icon} />
      {name}
    </a>
  );
}
