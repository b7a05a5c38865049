import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, ComponentChildren])[];
  onChange: (value: T) => void;
  hint?: string;
  class?: string;
}

/** One of a few, as a row of radio buttons. */
export function Choice<T>({ label, value, options, onChange, hint, ...rest }: Props<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${rest.class ?? ""}`}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              value={String(option)}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
