import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { href, STATIC_SITE } from "../../app/place";
import { backend } from "../../backend";
import type { Me } from "../../backend/generated/types";
import { sendingGames } from "../../backend/people/history";
import { myStanding } from "../../backend/people/profile";
import { Icon } from "../../ui/Icon";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { Accuracy } from "./parts/Accuracy";
import { Calendar } from "./parts/Calendar";
import { Ladder } from "./parts/Ladder";
import { Listing } from "./parts/Listing";
import { Rating } from "./parts/Rating";
import { Results } from "./parts/Results";
import { words } from "./words";
import "./styles/profile.css";
import "./styles/ladder.css";
import "./styles/charts.css";

/** The ladder, the calendar and the record against bots need no server. */
export function Profile() {
  useLoad(() => backend.games(), []);
  const load = useLoad(async () => (STATIC_SITE ? null : myStanding()), []);
  const saved = useSignal<Partial<Me>>({});
  const me = load.value && { ...load.value, ...saved.value };
  // Games from this device may reach the server while the profile is open.
  const wasSending = useRef(false);
  useEffect(() => {
    if (wasSending.current && !sendingGames.value) load.retry();
    wasSending.current = sendingGames.value;
  }, [sendingGames.value]);
  return (
    <Page title={words.profile} class="profile">
      {me && <Rating me={me} />}
      {!me && !STATIC_SITE && (
        <div class={load.delay || load.error ? "" : "rating-to-come"}>
          <UnloadedPart load={load} failed={words.onlyHere} />
        </div>
      )}
      <Ladder />
      <Results me={me} />
      {me && <Accuracy played={me.results} />}
      <Calendar />
      {me && (me.public || me.listed) && (
        <Listing
          me={me}
          onChange={({ name, listed, name_hidden }) =>
            (saved.value = { name, listed, name_hidden })
          }
        />
      )}
      {!STATIC_SITE && (
        <a class="door" href={href("/devices")}>
          <Icon name="phone" />
          {words.devices}
        </a>
      )}
    </Page>
  );
}
