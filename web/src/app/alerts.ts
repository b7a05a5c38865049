import { stored } from "./stored";

export const soundOn = stored("sound", false);
export const vibrationOn = stored("vibration", false);

let audio: AudioContext | undefined;

// Browsers let a page make sound only after a tap.
addEventListener("click", () => {
  if (soundOn.peek()) wakeAudio();
});

function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

/** Two soft plucked notes, a fifth apart. */
function chime(): void {
  const context = wakeAudio();
  for (const [step, pitch] of [587, 880].entries()) {
    const start = context.currentTime + step * 0.11;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function signalTurn(): void {
  if (soundOn.peek()) chime();
  if (vibrationOn.peek()) navigator.vibrate?.([60, 40, 60]);
}
