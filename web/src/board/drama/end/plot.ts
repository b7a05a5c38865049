/** The chart's lines and labels, with x and y in percent of its width and height. */
export interface Plot {
  /** Powers of ten, since each answer divides the codes. */
  rungs: { codes: number; y: number }[];
  lines: { points: [x: number, y: number][]; labelTop: string }[];
}

const LABEL_EMS = 1.15;

export function plot(race: number[][]): Plot {
  const top = Math.log10(Math.max(10, ...race.flat()));
  const turns = Math.max(1, ...race.map((codes) => codes.length - 1));
  const y = (codes: number) => 100 - (100 * Math.log10(Math.max(codes, 1))) / top;
  const lines = race.map((codes) => ({
    points: codes.map((count, turn): [number, number] => [(100 * turn) / turns, y(count)]),
    endY: y(codes.at(-1) ?? 1),
    labelTop: "",
  }));
  // Labels that would overlap move apart, and stay within the chart.
  const downward = [...lines].sort((one, other) => one.endY - other.endY);
  for (const [at, line] of downward.entries()) {
    const clear = downward
      .slice(0, at + 1)
      .map((it, nth) => `${it.endY}% + ${(at - nth) * LABEL_EMS}em`);
    const lowest = `100% - ${(downward.length - 1 - at) * LABEL_EMS}em`;
    line.labelTop = `min(max(${clear.join(", ")}), ${lowest})`;
  }
  const rungs = [1, 10, 100, 1000].map((codes) => ({ codes, y: y(codes) }));
  return { rungs: rungs.filter((rung) => rung.y >= 0), lines };
}
