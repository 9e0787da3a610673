// Plays what kvadrater/sketch/functions/sounds.py asks for.

import { bytesOf } from "./pictures.js";

const MOST_VOICES = 32;
const LONGEST = 10; // seconds, of a voice
const LOUDNESS = 0.2;

/** @typedef {[OscillatorType | "noise", number, number, number, number]} Voice */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioNode} */
let speaker;
/** @type {AudioBuffer} */
let noise;
/** @type {Set<AudioScheduledSourceNode>} */
const playing = new Set();
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const files = new Map();

/** A browser allows sound only once the reader has acted, and Safari only during an act. */
function wake() {
  if (!self.AudioContext) return;
  if (!context) {
    // Otherwise an iPad takes it for background sound, which its silent switch turns off.
    if ("audioSession" in navigator) Object(navigator.audioSession).type = "playback";
    context = new AudioContext();
    for (const act of ["pointerup", "keydown"]) addEventListener(act, wake, true);
    speaker = new DynamicsCompressorNode(context); // or many voices would crackle
    speaker.connect(context.destination);
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @type {(source: AudioScheduledSourceNode, last: AudioNode, when: number) => void} */
function start(source, last, when) {
  last.connect(speaker);
  source.onended = () => {
    playing.delete(source);
    last.disconnect();
  };
  source.start(when);
  playing.add(source);
}

/** @type {(audio: AudioContext, voice: Voice) => void} */
function sing(audio, [wave, delay, length, from, to]) {
  const begins = audio.currentTime + Math.min(delay / 1000, LONGEST);
  const ends = begins + Math.min(Math.max(length / 1000, 0.02), LONGEST);
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  /** @type {OscillatorNode} */ (pitched).frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  const volume = new GainNode(audio, { gain: 0 });
  const loudness = wave === "square" || wave === "sawtooth" ? LOUDNESS / 2 : LOUDNESS * 1.5;
  volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(loudness, begins + 0.005);
  volume.gain.setValueAtTime(loudness, (begins + ends) / 2).linearRampToValueAtTime(0, ends);
  start(source, pitched.connect(volume), begins);
  source.stop(ends);
}

/** @type {(audio: AudioContext, name: string, read: (name: string) => string) => Promise<boolean>} */
async function playFile(audio, name, read) {
  const loading = files.get(name) ?? audio.decodeAudioData(bytesOf(read(name)).buffer).catch(() => undefined);
  files.set(name, loading);
  const buffer = await loading;
  if (buffer && files.get(name) === loading && playing.size < MOST_VOICES) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    start(source, source, 0);
  }
  return Boolean(buffer);
}

/**
 * @param {string} sounds JSON, which a program can have written
 * @param {(name: string) => string} read gives a file in base64
 * @param {(name: string) => void} onUnreadable
 */
export function play(sounds, read, onUnreadable) {
  const isFirst = !context;
  wake();
  if (!context || (context.state !== "running" && !isFirst)) return; // or they would pile up
  try {
    for (const { voices = [], file } of JSON.parse(sounds).slice(0, MOST_VOICES)) {
      if (typeof file === "string") playFile(context, file, read).then((isRead) => isRead || onUnreadable(file));
      for (const voice of voices.slice(0, MOST_VOICES - playing.size)) sing(context, voice);
    }
  } catch {
    // what is no sound stays silent
  }
}

export function hush() {
  for (const source of playing) source.stop();
  files.clear();
}
