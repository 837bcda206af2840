// Sounds, synthesised with Web Audio as they are needed.

import { settings } from "./settings.js";
import { SOUNDS } from "./sound-book.js";

/** @typedef {keyof typeof SOUNDS} Sound */

const SILENCE = 0.0001;
const GAP_MS = 70; // A squad's twenty steps at once are one sound, and no louder.

/** @type {{context: AudioContext, limiter: AudioNode} | undefined} */
let speaker;
/** @type {Map<Sound, number>} */
const lastHeard = new Map();
/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {Sound} name */
export function sound(name) {
  // A browser would hold back what is played before the first click, and then let it all out.
  if (settings.muted || !settings.volume || !navigator.userActivation.hasBeenActive) return;
  const now = performance.now();
  if (now - (lastHeard.get(name) ?? -GAP_MS) < GAP_MS) return;
  lastHeard.set(name, now);
  const { context, limiter } = (speaker ??= openSpeaker());
  // With no speaker the promise waits, and Firefox breaks it when the page is left.
  context.resume().catch(() => {});
  synthesise(name, limiter, (settings.volume / 100) ** 2);
}

function openSpeaker() {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context);
  limiter.connect(context.destination);
  return { context, limiter };
}

/**
 * @param {Sound} name
 * @param {AudioNode} output
 * @param {number} loudness From 0 to 1.
 */
export function synthesise(name, output, loudness) {
  const { context } = output;
  for (const { wave, pitch, lasts, gain, after = 0, swell = 0.005 } of SOUNDS[name]) {
    const start = context.currentTime + after;
    const end = start + lasts;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise(context), loop: true })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(
      context,
      wave === "noise" ? { type: "bandpass" } : { type: "lowpass", frequency: pitch[0] * 6 },
    );
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness, start + swell)
      .exponentialRampToValueAtTime(Math.max(gain * loudness, SILENCE) / 100, end);
    source.connect(filter).connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

/**
 * White noise. It leaves `Math.random` alone, which draws the page's own lots.
 * @param {BaseAudioContext} context
 */
function noise(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    const bytes = crypto.getRandomValues(new Int8Array(2 ** 16));
    buffer = context.createBuffer(1, bytes.length, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from(bytes, (it) => it / 128),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}
