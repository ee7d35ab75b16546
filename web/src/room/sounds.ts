import type { Sound } from "../kit";

export const YOUR_TURN: Sound = [
  { wave: "triangle", from: 659, length: 0.18 },
  { wave: "triangle", from: 988, at: 0.11, length: 0.4 },
];
export const TICK: Sound = [{ wave: "square", from: 440, length: 0.16, gain: 0.1 }];
export const GO: Sound = [{ wave: "square", from: 880, length: 0.5, gain: 0.12 }];
