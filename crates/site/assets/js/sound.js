/** Quiet sounds, made from decaying tones so that there is nothing to download. */

import { isOn } from "./settings.js";

/** @typedef {[delay: number, hertz: number, seconds: number, volume: number]} Tone */

/** @type {Tone[]} */
const KNOCK = [
  [0, 240, 0.07, 0.14],
  [0, 760, 0.045, 0.1],
  [0, 1900, 0.02, 0.05],
];

/** @type {(...notes: number[]) => Tone[]} */
const chime = (...notes) => notes.map((hertz, index) => [0.12 + 0.13 * index, hertz, 0.5, 0.05]);

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  move: KNOCK,
  capture: [...KNOCK, [0.07, 980, 0.05, 0.09], [0.07, 330, 0.06, 0.1]],
  check: chime(880),
  turn: chime(659, 880),
  win: chime(523, 659, 784, 1047),
  end: chime(440, 349),
  star: chime(988, 1319),
  refusal: [[0, 170, 0.14, 0.09]],
};

/** @type {AudioContext | undefined} */
let made;

// Making it takes several frames, so that is done at the first touch and not as the first move is drawn.
addEventListener("pointerup", () => isOn("sound") && setTimeout(audio), { once: true });

function audio() {
  made ??= new AudioContext();
  return made;
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers hold back sound until the page has been touched, and would then play it late.
  if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return;
  const context = audio();
  if (context.state === "suspended") context.resume();
  for (const [delay, frequency, seconds, volume] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
