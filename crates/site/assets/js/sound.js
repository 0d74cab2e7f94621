/** Sounds, made from decaying tones so that there is nothing to download. */

import { isOn } from "./settings.js";

/** At 0 hertz it is noise. @typedef {[delay: number, hertz: number, seconds: number, volume: number]} Tone */

/**
 * A tile's edge touches, and its face snaps down: a crack, the tile's short ring, and the board's longer one.
 * @type {(delay: number, force: number) => Tone[]}
 */
const snap = (delay, force) => [
  [delay, 0, 0.006, 0.04 * force],
  [delay + 0.012, 0, 0.018, 0.2 * force],
  [delay + 0.012, 0, 0.12, 0.008 * force],
  ...[310, 640, 1130, 1720, 2380, 3150, 4300].map(
    /** @returns {Tone} */
    (hertz, mode) => [
      delay + 0.012,
      hertz,
      0.13 / (1 + mode / 2),
      (0.13 - 0.025 * Math.abs(mode - 3)) * force,
    ],
  ),
];

/** @type {(...notes: number[]) => Tone[]} */
const chime = (...notes) => notes.map((hertz, index) => [0.12 + 0.13 * index, hertz, 0.5, 0.05]);

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  move: snap(0, 0.9),
  capture: [...snap(0, 0.35), ...snap(0.07, 1.1)],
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
  const { sampleRate } = context;
  const length = Math.ceil(
    sampleRate * Math.max(...SOUNDS[name].map(([delay, , seconds]) => delay + seconds)),
  );
  const buffer = new AudioBuffer({ length, sampleRate });
  const samples = buffer.getChannelData(0);
  // No two pieces land alike, but a chime stays in tune.
  const vary = () => (name === "move" || name === "capture" ? 0.93 + 0.14 * Math.random() : 1);
  for (const [delay, hertz, seconds, volume] of SOUNDS[name]) {
    const [start, count] = [Math.floor(delay * sampleRate), seconds * sampleRate];
    const [turn, peak] = [(2 * Math.PI * hertz * vary()) / sampleRate, volume * vary()];
    for (let at = 0; at < count; at++) {
      const wave = hertz ? Math.sin(turn * at) : 2 * Math.random() - 1;
      samples[start + at] = (samples[start + at] ?? 0) + wave * peak * Math.exp((-5 * at) / count);
    }
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
