import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { href } from "../../../app/place";
import { common } from "../../../app/words";
import { words } from "../../../board/words";
import { Dialog } from "../../../ui/controls/Dialog";
import { Icon, IconButton } from "../../../ui/Icon";
import { Settings } from "../../settings/Settings";

interface Props {
  /** Left out where the player can't resign. */
  onResign?: () => void;
  children?: (close: () => void) => ComponentChildren;
}

export function Menu({ onResign, children }: Props) {
  const stage = useSignal<"closed" | "open" | "resigning">("closed");
  const close = () => (stage.value = "closed");
  return (
    <>
      <IconButton icon="menu" label={words.menu} onClick={() => (stage.value = "open")} />
      {stage.value !== "closed" && (
        <Dialog title={words.menu} onClose={close}>
          {children?.(close)}
          <details>
            <summary>{common.settings}</summary>
            <div class="stack">
              <Settings />
            </div>
          </details>
          <div class="buttons">
            <a class="button" href={href("/how-to-play")}>
              <Icon name="book" />
              {common.howToPlay}
            </a>
            <a class="button" href={href("/")}>
              <Icon name="home" />
              {common.home}
            </a>
          </div>
          {onResign && (
            <div class="buttons">
              <button
                type="button"
                class="button"
                onClick={() => (stage.value = stage.value === "open" ? "resigning" : "open")}
              >
                {stage.value === "open" && <Icon name="flag" />}
                {stage.value === "open" ? words.resign : common.cancel}
              </button>
              {stage.value === "resigning" && (
                <button
                  type="button"
                  class="button danger"
                  onClick={() => {
                    close();
                    onResign();
                  }}
                >
                  {words.yesResign}
                </button>
              )}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
