import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { STATIC_SITE } from "./app/place";
import { language, theme } from "./app/settings";
import { startVisit } from "./backend";
import { setSender } from "./backend/outbox/outbox";
import { startSending } from "./backend/outbox/sending";
import { EventCall } from "./features/club/hook";
import { SearchSlot } from "./features/find/SearchSlot";
import { EngineQuestion } from "./features/offline/engine/EngineQuestion";
import { Notices } from "./features/outbox/Notices";
import { startFollowing } from "./features/profile/following";
import { startAlerts, TurnNotice } from "./features/push/parts";
import { sendGuess } from "./features/puzzles/guesses";
import { startKeeping } from "./offline/engine";
import { guardAgainstSlips } from "./ui/slips";
import "./ui/page/theme.css";
import "./ui/page/base.css";
import "./ui/controls/controls.css";
import "./ui/pieces/tiles.css";
import "./ui/page/page.css";
import "./board/layout/board.css";
import "./board/layout/wide.css";
import "./board/sheet/sheet.css";
import "./board/dock/cards.css";
import "./board/dock/dock.css";
import "./board/dock/rack.css";
import "./features/play/play.css";
import "./features/home/home.css";
import "./features/home/play-bots.css";
import "./features/home/home-sizes.css";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = language.value === "fa" ? "rtl" : "ltr";
});

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = theme.value;
  const table = getComputedStyle(root).getPropertyValue("--lapis").trim();
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", table);
});

guardAgainstSlips();
startKeeping();
if (!STATIC_SITE) startVisit();
startSending();
startAlerts();
setSender("guess", sendGuess);
startFollowing();

render(
  <>
    <SearchSlot />
    <Notices />
    <EventCall />
    <TurnNotice />
    <App />
    <EngineQuestion />
  </>,
  document.getElementById("app") as HTMLElement,
);
