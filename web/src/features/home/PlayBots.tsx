import { useSignal } from "@preact/signals";
import { list, n } from "../../app/bilingual";
import { botLevel, helpLevel } from "../../app/settings";
import { stored } from "../../app/stored";
import { common, helpHints, levelNames } from "../../app/words";
import { LEVELS, PLAYER_COUNTS } from "../../backend/generated/catalog";
import { Avatar } from "../../board/drama/Avatar";
import { youAndBirds } from "../../board/seats";
import { hasCenter } from "../../board/variant";
import { Alert, useAction } from "../../ui/controls/action";
import { Choice } from "../../ui/controls/Choice";
import { nameToSend } from "../lobby/NameField";
import { openTable } from "../lobby/openTable";
import { HelpChoice } from "../lobby/parts/HelpChoice";
import { words } from "./words";

const players = stored("bots.players", 2);

/** One tap starts a game against the birds, with the choices of last time. */
export function PlayBots() {
  const { run, busy, error } = useAction();
  // There is room to explain one choice: the one that was made last.
  const aboutHelp = useSignal(false);
  const others = Array.from({ length: players.value - 1 }, () => botLevel.value);
  const birds = youAndBirds(others).slice(1);
  const rivals = list(birds.map((bird) => bird.name));
  const aim = hasCenter(players.value) ? words.aimCenter(rivals) : words.aimDuel(rivals);
  const play = () => openTable({ name: nameToSend(false), others, help: helpLevel.value });
  return (
    <section class="play-bots" aria-label={words.bots}>
      <Choice
        class="levels quiet"
        label={words.level}
        value={botLevel.value}
        options={LEVELS.map((level) => [
          level,
          <>
            <span class="flock">
              {(level === botLevel.value ? birds : youAndBirds([level]).slice(1)).map((bird) => (
                <Avatar key={bird.bird} sitter={bird} />
              ))}
            </span>
            {levelNames[level]}
          </>,
        ])}
        onChange={(level) => {
          botLevel.value = level;
          aboutHelp.value = false;
        }}
      />
      <button type="button" class="button primary big" aria-busy={busy} onClick={() => run(play)}>
        {words.playBot}
      </button>
      <Alert message={error} />
      <div class="setup">
        <Choice<number>
          class="player-count"
          label={common.playerCount}
          value={players.value}
          options={PLAYER_COUNTS.map((count) => [count, n(count)])}
          onChange={(count) => {
            players.value = count;
            aboutHelp.value = false;
          }}
        />
        <HelpChoice onChosen={() => (aboutHelp.value = true)} />
      </div>
      <p class="hint" aria-live="polite">
        {aboutHelp.value ? helpHints[helpLevel.value] : aim}
      </p>
    </section>
  );
}
