// Every sound, as the voices that make it up. There are no recordings.

/**
 * A tone, or noise through a band filter, that swells and dies away.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {[from: number, to: number]} pitch In hertz.
 * @property {number} lasts In seconds, as are `after` and `swell`.
 * @property {number} gain
 * @property {number} [after]
 * @property {number} [swell]
 */

/** @type {(wave: Voice["wave"], from: number, to: number, lasts: number, gain: number, more?: Partial<Voice>) => Voice} */
const voice = (wave, from, to, lasts, gain, more) => ({
  wave,
  pitch: [from, to],
  lasts,
  gain,
  ...more,
});

/** @type {(wave: OscillatorType, pitches: number[], beat: number, lasts: number, gain: number) => Voice[]} */
const tune = (wave, pitches, beat, lasts, gain) =>
  pitches.map((it, index) => voice(wave, it, it, lasts, gain, { after: index * beat }));

/** @type {(one: Voice, times: number[]) => Voice[]} */
const repeated = (one, times) => times.map((after) => ({ ...one, after }));

const THUD = voice("sine", 150, 50, 0.16, 0.6);

export const SOUNDS = {
  steps: repeated(voice("noise", 380, 200, 0.07, 0.7), [0, 0.13, 0.27]),
  dice: repeated(voice("noise", 2400, 1700, 0.03, 0.5), [0, 0.06, 0.15, 0.2, 0.31]),
  swing: [voice("noise", 700, 2200, 0.14, 0.35, { swell: 0.08 })],
  bow: [voice("triangle", 330, 170, 0.1, 0.3), voice("noise", 3800, 1500, 0.26, 0.16)],
  gun: [voice("noise", 1500, 200, 0.35, 0.9), voice("sine", 110, 40, 0.25, 0.4)],
  cannon: [voice("noise", 500, 60, 0.9, 1.4), voice("sine", 75, 28, 0.7, 0.6)],
  hit: [THUD, voice("noise", 1400, 500, 0.09, 0.6)],
  critical: [THUD, voice("noise", 2200, 300, 0.22, 0.7), voice("triangle", 1240, 1180, 0.45, 0.14)],
  parry: [voice("triangle", 1870, 1820, 0.16, 0.12), voice("sine", 2790, 2750, 0.22, 0.08)],
  fall: [voice("triangle", 210, 70, 0.3, 0.3), { ...THUD, after: 0.22 }],
  spell: tune("sine", [587, 740, 880, 1175], 0.055, 0.35, 0.14),
  heal: tune("sine", [523, 659, 784], 0.09, 0.45, 0.14),
  blast: [voice("noise", 1100, 220, 0.95, 0.9, { swell: 0.15 }), voice("sine", 70, 45, 0.8, 0.3)],
  roar: [
    voice("sawtooth", 115, 58, 0.9, 0.2, { swell: 0.15 }),
    voice("sawtooth", 122, 64, 0.9, 0.16, { swell: 0.2 }),
    voice("noise", 600, 250, 0.9, 0.5, { swell: 0.15 }),
  ],
  wings: repeated(voice("noise", 260, 90, 0.3, 1.8, { swell: 0.1 }), [0, 0.34, 0.68]),
  quake: [voice("sine", 80, 30, 0.6, 0.7), voice("noise", 220, 70, 0.5, 1)],
  coins: tune("triangle", [2093, 2637, 2349, 3136], 0.06, 0.16, 0.1),
  horn: tune("sawtooth", [196, 294], 0.22, 0.55, 0.1),
  turn: tune("sine", [392, 587], 0.11, 0.5, 0.16),
  end: tune("triangle", [262, 392, 523, 392, 523], 0.16, 0.7, 0.2),
};
