// Synthesised sound, and vibration. Both are extras: where they are missing, nothing happens.

import { savedMute } from "../storage";

export interface Voice {
  wave: OscillatorType | "noise";
  /** The pitch in Hz. For noise, the highest pitch that is let through. */
  from: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Seconds after the start of the sound. */
  at?: number;
  /** In seconds. */
  length: number;
  /** From 0 to 1. */
  gain?: number;
}

export type Sound = readonly Voice[];

const USUAL_GAIN = 0.2;
const ATTACK_S = 0.008;
/** An exponential ramp cannot reach zero. */
const INAUDIBLE = 0.0001;

let audio: AudioContext | null = null;
let touched = false;

// Browsers allow sound only from a tap or a key, and take it away again when a phone locks.
for (const gesture of ["pointerup", "keydown"]) {
  window.addEventListener(gesture, wake, { capture: true });
}

function wake({ isTrusted }: Event): void {
  touched ||= isTrusted;
  if (!touched || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export const isMuted = () => savedMute.get() !== null;
export const setMuted = (muted: boolean) => savedMute.set(muted ? "on" : null);

export function playSound(sound: Sound): void {
  if (audio?.state !== "running" || isMuted()) return;
  for (const voice of sound) sing(audio, voice);
}

/** Milliseconds of buzzing and of rest, by turns. The mute stops this too. */
export function vibrate(pattern: number | readonly number[]): void {
  if (touched && !isMuted()) navigator.vibrate?.([pattern].flat());
}

function sing(context: AudioContext, voice: Voice): void {
  const { wave, from, to = from, at = 0, length, gain = USUAL_GAIN } = voice;
  const start = context.currentTime + at;
  const end = start + length;

  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(Math.max(to, 1), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_S)
    .exponentialRampToValueAtTime(INAUDIBLE, end);

  tuned.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

let hiss: AudioBuffer | undefined;

function noise(context: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    const { sampleRate } = context;
    hiss = new AudioBuffer({ length: sampleRate, sampleRate });
    hiss.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
}
