import { Alert, useAction } from "../../../ui/controls/action";

interface Props {
  label: string;
  class?: string;
  onAct: () => Promise<unknown>;
}

/** A button for one request, which says why if that fails. */
export function Act({ label, onAct, ...rest }: Props) {
  const { run, busy, error } = useAction();
  return (
    <>
      <Alert message={error} />
      <button
        type="button"
        class={`button ${rest.class ?? ""}`}
        aria-busy={busy}
        onClick={() => run(onAct)}
      >
        {label}
      </button>
    </>
  );
}
