import { useSignal } from "@preact/signals";
import { noStrangers } from "../../app/identity";
import { href, SERVER_LINK, STATIC_SITE } from "../../app/place";
import { lessonOffered } from "../../app/settings";
import { common } from "../../app/words";
import { Dialog } from "../../ui/controls/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/page/LanguageSwitch";
import { Heading, useTitle } from "../../ui/page/Page";
import { CodeRow } from "../../ui/pieces/Tile";
import { isNewcomer } from "../lessons/newcomer";
import { Offer } from "../offline/Offer";
import { ServerAway } from "../offline/server";
import { words as offline } from "../offline/words";
import { Settings } from "../settings/Settings";
import { FinishedGames, LostSeats, RunningGames } from "./MyGames";
import { PlayBots } from "./PlayBots";
import { TodaysPuzzle } from "./TodaysPuzzle";
import { words } from "./words";

export function Home() {
  const settings = useSignal(false);
  useTitle(null);
  return (
    <main class="page home">
      <div class="title-row">
        <LanguageSwitch />
        <a
          class="round profile"
          href={href("/me")}
          aria-label={words.profile}
          title={words.profile}
        >
          <Icon name="person" />
        </a>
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
      <PlayBots />
      <div class="more-ways">
        <LostSeats />
        <RunningGames />
        {isNewcomer.value && (
          <aside class="paper welcome" aria-label={common.guidedGame}>
            <p>{words.newHere}</p>
            <a class="button" href={href("/learn/duel")}>
              {words.learn}
            </a>
            <IconButton
              icon="close"
              label={words.notNow}
              onClick={() => (lessonOffered.value = true)}
            />
          </aside>
        )}
        <Offer />
        <TodaysPuzzle />
        {!STATIC_SITE && <ServerAway onHome />}
        <nav class="doors">
          {!STATIC_SITE && (
            <>
              {!noStrangers.value && <Door to="/find" icon="search" name={words.findGame} />}
              <Door to="/new" icon="people" name={words.playFriends} />
              <Door to="/join" icon="number" name={common.joinTable} />
              <Door to="/club" icon="cup" name={words.club} />
            </>
          )}
          {SERVER_LINK && (
            <a class="door" href={SERVER_LINK}>
              <Icon name="people" />
              {offline.toServer}
            </a>
          )}
          <Door to="/one-phone" icon="phone" name={common.onePhone} />
          <Door to="/how-to-play" icon="book" name={common.howToPlay} />
          <Door to="/companion" icon="box" name={words.companion} />
        </nav>
        <FinishedGames />
      </div>
      <footer>
        <a class="plain" href={href("/review")}>
          {words.openRecord}
        </a>
        <a class="plain" href={href("/offline")}>
          {offline.title}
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
    <a class="door" href={href(to)}>
      <Icon name={icon} />
      {name}
    </a>
  );
}
