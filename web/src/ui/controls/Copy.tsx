import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { common } from "../../app/words";

/** The clipboard API is missing on plain HTTP, where only copying a selection works. */
async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand?.("copy") ?? false;
  }
}

/** Says so when the phone's sharing fails, but not when the player closes it. */
export function ShareButton({ label, data }: { label: string; data: ShareData }) {
  const failed = useSignal(false);
  function share() {
    failed.value = false;
    // A second tap is refused while the first one's menu is open.
    const harmless = ["AbortError", "InvalidStateError"];
    navigator.share(data).catch(({ name }) => (failed.value = !harmless.includes(name)));
  }
  return (
    <button type="button" class="button" onClick={share}>
      <span aria-live="polite">{failed.value ? common.shareFailed : label}</span>
    </button>
  );
}

interface Props {
  text: string;
  label: string;
  action: string;
  /** Leave out the share button, for what should not be sent to anyone. */
  secret?: boolean;
}

/** A link or a text to take away: shown, copied, or shared where the phone can. */
export function Copy({ text, label, action, secret }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const copied = useSignal<boolean | null>(null);
  const lines = text.split("\n").length;

  async function onCopy() {
    const field = box.current?.querySelector<HTMLInputElement>("input, textarea");
    copied.value = Boolean(field && (await copy(field)));
    if (copied.value) setTimeout(() => (copied.value = null), 2000);
  }

  return (
    <div ref={box} class="stack tight">
      {lines > 1 ? (
        <textarea
          readOnly
          dir="auto"
          rows={Math.min(lines + 1, 8)}
          aria-label={label}
          value={text}
        />
      ) : (
        <input readOnly dir="ltr" aria-label={label} value={text} />
      )}
      <div class="buttons">
        <button type="button" class="button primary" onClick={onCopy}>
          <span aria-live="polite">{copied.value ? common.copied : action}</span>
        </button>
        {!secret && "share" in navigator && <ShareButton label={common.share} data={{ text }} />}
      </div>
      {copied.value === false && <p class="hint">{common.copyFailed}</p>}
    </div>
  );
}
