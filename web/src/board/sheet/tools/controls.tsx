import type { Signal } from "@preact/signals";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Pen } from "../pen";
import { words } from "../words";

/** Buttons of which one is on. */
export function Modes<T>({ chosen, modes }: { chosen: Signal<T>; modes: [T, string][] }) {
  return (
    <fieldset class="modes" aria-label={words.tool}>
      {modes.map(([mode, label]) => (
        <button
          key={String(mode)}
          type="button"
          aria-pressed={chosen.value === mode}
          onClick={() => (chosen.value = mode)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Tool({ icon, label, pressed, ...rest }: ToolProps) {
  return (
    <button type="button" class="tool" aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Done({ pen }: { pen: Pen }) {
  return (
    <button type="button" class="tool done" onClick={pen.close}>
      {words.done}
    </button>
  );
}
