import { useSignal } from "@preact/signals";
import { href, STATIC_SITE } from "../../app/place";
import { backend } from "../../backend";
import type { Me } from "../../backend/generated/types";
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
  const changed = useSignal<Me | null>(null);
  const me = changed.value ?? load.value;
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
      {me && <Accuracy />}
      <Calendar />
      {me && (me.public || me.listed) && (
        <Listing me={me} onChange={(it) => (changed.value = it)} />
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
