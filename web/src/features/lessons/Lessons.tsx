import { href } from "../../app/place";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { words } from "./words";
import "./lessons.css";

const NAMES = ["duel", "center"] as const;

export function Lessons() {
  return (
    <Page title={words.lessons}>
      <ol class="paper stack tight">
        {NAMES.map((name) => (
          <li key={name}>
            <a class="door to-lesson" href={href(`/learn/${name}`)}>
              <span>
                {words[name]}
                <small>{words[`${name}About`]}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}
