import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { language } from "./state/settings";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/tiles.css";
import "./styles/pages.css";
import "./styles/board.css";
import "./styles/sheet.css";
import "./styles/dock.css";
import "./styles/help.css";
import "./styles/evening.css";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = language.value === "fa" ? "rtl" : "ltr";
});

render(<App />, document.getElementById("app") as HTMLElement);
