import { useEffect } from "preact/hooks";
import { signalTurn } from "../../app/alerts";
import { href } from "../../app/place";
import { go, path } from "../../app/router";
import { common } from "../../app/words";
import { IconButton } from "../../ui/Icon";
import { search } from "./search";
import { delay, keepSearching, stopSearch } from "./searching";
import { words } from "./words";
import "./bar.css";

/** Keeps a search going on every screen, and shows it on all but its own. */
export function SearchBar() {
  const now = search.value;
  const table = now?.step === "matched" ? now.table : null;
  useEffect(() => void keepSearching(), [now?.step]);
  useEffect(() => (table ? announce() : undefined), [table]);
  useEffect(() => {
    if (!table) return;
    // A tab that nobody looks at must not take the news away from the one in use.
    const arrive = () => {
      if (document.hidden) return;
      if (path.peek() === `/t/${table}`) search.value = null;
      else if (path.peek() === "/find" && now?.step === "matched" && !now.late) go(`/t/${table}`);
    };
    arrive();
    addEventListener("visibilitychange", arrive);
    return () => removeEventListener("visibilitychange", arrive);
  }, [table, path.value]);

  if (!now || path.value === "/find" || path.value === `/t/${table}`) return null;
  if (table) {
    return (
      <aside key="matched" class="search-bar matched" aria-label={words.title}>
        <p role="alert">{words.found}</p>
        <a class="button" href={href(`/t/${table}`)}>
          {words.toGame}
        </a>
      </aside>
    );
  }
  const over = now.step === "stopped" || now.step === "refused";
  const going = now.step === "leaving" ? words.leaving : words.looking;
  return (
    <aside class="search-bar" aria-label={words.title}>
      {!over && <span class="pulse" />}
      <p role="status">
        <a href={href("/find")}>
          {over ? words.searchOver : delay.value ? words.notConnected : going}
        </a>
      </p>
      <IconButton
        icon="close"
        label={over ? common.close : words.stop}
        onClick={over ? () => (search.value = null) : stopSearch}
      />
    </aside>
  );
}

/** A sound, and a title for a tab in the background. Returns how to take the title back. */
function announce(): () => void {
  signalTurn();
  const [before, shown] = [document.title, words.found];
  document.title = shown;
  return () => {
    if (document.title === shown) document.title = before;
  };
}
