import { useSignal } from "@preact/signals";
import { bilingual, isolate } from "../../app/bilingual";
import { isInApp } from "../../offline/support";
import { Alert, Form, useAction } from "./action";
import { Copy, ShareButton } from "./Copy";

const words = bilingual({
  look: [
    (name: string) =>
      `Look for ${name} in your downloads. Some browsers save nothing; if it isn't there, copy the text.`,
    (name: string) =>
      `فایل ${isolate(name)} را در دانلودهایت پیدا کن. بعضی مرورگرها چیزی ذخیره نمی‌کنند؛ اگر نبود، متنش را کپی کن.`,
  ],
  inApp: [
    "Nothing was saved: an app's own browser can't save this file. Copy the text instead.",
    "چیزی ذخیره نشد: مرورگرِ داخل برنامه‌ها نمی‌تواند این فایل را ذخیره کند. به‌جایش متن را کپی کن.",
  ],
  shareFile: ["Share the file", "اشتراک‌گذاری فایل"],
  text: ["The file's text", "متن فایل"],
  copy: ["Copy the text", "کپی متن"],
  paste: ["Paste its text instead", "چسباندن متن به‌جای فایل"],
  open: ["Open the text", "باز کردن متن"],
});

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Chrome shares only a few kinds of file, and JSON is not one of them. */
function shareable(name: string, text: string): ShareData | null {
  const files = [new File([text], name.replace(/\.\w+$/, ".txt"), { type: "text/plain" })];
  return navigator.canShare?.({ files }) ? { files } : null;
}

interface SaveProps {
  label: string;
  name: string;
  text: () => string | Promise<string>;
  /** Where a server gives the same file to anybody who has the address. */
  link?: string;
  /** The text is never offered as a message. */
  secret?: boolean;
  /** False where the screen shows the text already. */
  withText?: boolean;
  disabled?: boolean;
}

/** A page can't tell whether a download worked, so each one is followed by the other ways. */
export function SaveFile({
  label,
  name,
  text,
  link,
  secret,
  withText = true,
  disabled,
}: SaveProps) {
  const { run, busy, error } = useAction();
  const offered = useSignal<string | null>(null);
  const impossible = !link && isInApp();
  const save = () =>
    run(async () => {
      offered.value = null;
      const content = await text();
      if (!link && !impossible) download(name, content);
      offered.value = content;
    });
  const shared = offered.value !== null && shareable(name, offered.value);
  return (
    <>
      {link ? (
        <a class="button" href={link} download={name} onClick={save}>
          {label}
        </a>
      ) : (
        <button type="button" class="button" aria-busy={busy} disabled={disabled} onClick={save}>
          {label}
        </button>
      )}
      <Alert message={error} />
      {offered.value !== null && (
        <div class="stack tight">
          <p class="notice" role="status">
            {impossible ? words.inApp : words.look(name)}
          </p>
          {shared && <ShareButton label={words.shareFile} data={shared} />}
          {withText && (
            <Copy text={offered.value} label={words.text} action={words.copy} secret={secret} />
          )}
        </div>
      )}
    </>
  );
}

/** Takes back a file that could only be copied. */
export function PasteFile({ onOpen }: { onOpen: (file: Blob) => Promise<unknown> }) {
  const text = useSignal("");
  return (
    <details>
      <summary>{words.paste}</summary>
      <Form action={words.open} onSubmit={() => onOpen(new Blob([text.value]))}>
        <textarea
          dir="ltr"
          rows={4}
          spellcheck={false}
          aria-label={words.paste}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </Form>
    </details>
  );
}

/** The file goes to the server as it is, so that one reader decides its encoding and its faults. */
export function OpenFile({
  label,
  onOpen,
}: {
  label: string;
  onOpen: (file: File) => Promise<unknown>;
}) {
  const { run, busy, error } = useAction();
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) void run(() => onOpen(file).finally(() => (input.value = "")));
  }
  return (
    <>
      <label class="button file" aria-busy={busy}>
        {label}
        <input type="file" onChange={open} />
      </label>
      <Alert message={error} />
    </>
  );
}
