import { n } from "../../../app/bilingual";
import { helpLevel } from "../../../app/settings";
import { botName, levelNames } from "../../../app/words";
import { knownGames, onDevice } from "../../../backend/games";
import { LEVELS } from "../../../backend/generated/catalog";
import { beatenBirds } from "../../../backend/people/profile";
import { Avatar } from "../../../board/drama/Avatar";
import { youAndBirds } from "../../../board/seats";
import { Alert, useAction } from "../../../ui/controls/action";
import { Icon } from "../../../ui/Icon";
import { nameToSend } from "../../lobby/NameField";
import { openTable } from "../../lobby/openTable";
import { ladder, type Rung } from "../ladder";
import { words } from "../words";

const tableFor = ({ level, nth }: Rung) => Array.from({ length: nth + 1 }, () => level);

/** The twelve birds on four branches, the strongest at the top. A tap starts a game. */
export function Ladder() {
  const { run, busy, error } = useAction();
  const rungs = ladder(beatenBirds.value, [
    ...onDevice.value.finished,
    ...knownGames.value.finished,
  ]);
  const next = rungs.find(({ state }) => state === "next");
  const beaten = rungs.filter(({ state }) => state === "beaten").length;
  const play = (rung: Rung) =>
    run(() =>
      openTable({ name: nameToSend(false), others: tableFor(rung), help: helpLevel.value }),
    );
  return (
    <section class="bird-ladder stack tight" aria-labelledby="ladder-title">
      <div class="title-row">
        <h2 id="ladder-title">{words.ladder}</h2>
        <b class="bird-count">{words.outOf(beaten, rungs.length)}</b>
      </div>
      <p class="hint">{next ? words.aboutLadder : words.allBeaten}</p>
      <div>
        {[...LEVELS].reverse().map((level) => (
          <div key={level} class="bough">
            <h3>{levelNames[level]}</h3>
            {rungs
              .filter((rung) => rung.level === level)
              .map((rung) => (
                <button
                  key={rung.nth}
                  type="button"
                  data-state={rung.state}
                  onClick={() => play(rung)}
                >
                  <span class="perched">
                    <Avatar sitter={youAndBirds(tableFor(rung))[rung.nth + 1]} />
                    {rung.state === "beaten" && <Icon name="check" />}
                  </span>
                  <b>{botName(level, rung.nth)}</b>{" "}
                  <small>{n(words.players[rung.nth] ?? "")}</small>{" "}
                  <span class="unseen">{words[rung.state]}</span>
                </button>
              ))}
          </div>
        ))}
      </div>
      <Alert message={error} />
      {next && (
        <button type="button" class="button primary" aria-busy={busy} onClick={() => play(next)}>
          {words.playNext(botName(next.level, next.nth))}
        </button>
      )}
    </section>
  );
}
