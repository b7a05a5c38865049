import { useEffect } from "preact/hooks";
import { titleAlert } from "../../app/alerts";
import { isolate, list, n } from "../../app/bilingual";
import { href } from "../../app/place";
import { common } from "../../app/words";
import { Icon, IconButton } from "../../ui/Icon";
import { dismiss, news, watchTurns } from "./watching";
import { words } from "./words";
import "./push.css";

/** Above every screen: a turn has come at another table. */
export function TurnNotice() {
  useEffect(watchTurns, []);
  const [first, ...more] = news.value;
  const mark = first ? words.elsewhere : null;
  useEffect(() => {
    titleAlert.value = mark;
  }, [mark]);
  if (!first) return null;
  return (
    <aside class="notice above turn-notice" aria-label={words.elsewhere}>
      <a href={href(`/t/${first.table}`)}>
        <Icon name="bell" />
        <span role="status">
          <strong>{words.elsewhere}</strong>
          <small>
            {words.against(list(first.rivals.map(isolate)))}
            {more.length > 0 && ` · ${words.more(n(more.length))}`}
          </small>
        </span>
      </a>
      <IconButton icon="close" label={common.close} onClick={() => dismiss(news.value)} />
    </aside>
  );
}
