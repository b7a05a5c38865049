import { Alert, useAction } from "./action";

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
