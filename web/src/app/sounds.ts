/** A sound: when it starts and how long it rings, in seconds, its pitch and its loudness. */
type Note = [start: number, length: number, pitch: number, gain: number];

const [D3, A3, D4, F4, G4, A4, D5, G5, A5, D6] = [
  147, 220, 294, 349, 392, 440, 587, 784, 880, 1175,
];
// The quarter-flat second gives a falling tune the sound of the Persian mode Shur.
const E4_KORON = 320;
const F5_SHARP = 740;

const run = (step: number, length: number, gain: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, at) => [at * step, length, pitch, gain]);

const TUNES = {
  tile: [
    [0, 0.04, 1900, 0.05],
    [0, 0.07, 640, 0.08],
  ],
  card: run(0.025, 0.06, 0.06, 330, 247, 165),
  answer: run(0.07, 0.18, 0.07, G5, A5),
  turn: run(0.11, 0.6, 0.14, D5, A5),
  suspense: run(0.08, 0.16, 0.05, A3, A3, A3, A3, A3, A3),
  miss: run(0.14, 0.4, 0.14, 156, D3),
  win: [...run(0.09, 0.9, 0.09, D4, A4, D5, F5_SHARP, A5), [0.5, 1.3, D6, 0.09]],
  loss: run(0.2, 0.9, 0.1, G4, F4, E4_KORON, D4),
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof TUNES;

/** Strike a tune as on a santur, whose strings for one note are never quite in tune. */
export function strike(context: BaseAudioContext, cue: Cue, delay: number): void {
  for (const [after, length, pitch, gain] of TUNES[cue]) {
    const start = context.currentTime + delay + after;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain / 2, start + 0.004)
      .exponentialRampToValueAtTime(0.0005, start + length);
    const damper = new BiquadFilterNode(context, { frequency: pitch * 6 });
    damper.frequency
      .setValueAtTime(pitch * 6, start)
      .exponentialRampToValueAtTime(pitch * 1.5, start + length / 2);
    damper.connect(volume).connect(context.destination);
    for (const detune of [-4, 4]) {
      const string = new OscillatorNode(context, { type: "sawtooth", frequency: pitch, detune });
      string.connect(damper);
      string.start(start);
      string.stop(start + length);
    }
  }
}
