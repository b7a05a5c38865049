import { n } from "../../../app/bilingual";

/** A row of numbers, each over its label. */
export function Figures({ items }: { items: [label: string, value: number | string][] }) {
  return (
    <dl class="figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{n(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
