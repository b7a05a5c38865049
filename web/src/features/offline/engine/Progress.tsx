import { words } from "../words";

interface Props {
  label: string;
  stored: number;
  total: number;
}

export function Progress({ label, stored, total }: Props) {
  const figures = words.progress(stored, total);
  return (
    <span class="download-progress">
      <span aria-live="polite">{label}</span>
      <small>{figures}</small>
      <progress aria-label={label} aria-valuetext={figures} value={stored} max={total} />
    </span>
  );
}
