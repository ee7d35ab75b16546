// What the game sounds and feels like. Only public facts make a noise, as the room can hear it.

import { useEvents } from "#shell/game";
import { playSound, prefersReducedMotion, type Sound, vibrate } from "#shell/kit";
import type { KittensProps } from "./props";
import { BEAT_MS, type Fate, fateOf } from "./table/KittenReveal";
import type { KittensEvent } from "./types.gen";

function tune(wave: OscillatorType, pitches: number[], step: number): Sound {
  return pitches.map((from, index) => ({ wave, from, at: index * step, length: step * 1.8 }));
}

const BACK_ON = tune("square", [220, 330], 0.11);
const MEOW: Sound = [
  { wave: "sawtooth", from: 520, to: 940, length: 0.18 },
  { wave: "sawtooth", from: 940, to: 430, at: 0.16, length: 0.4 },
];

const SOUNDS: Partial<Record<KittensEvent["kind"], Sound>> = {
  played: [
    { wave: "noise", from: 1800, to: 500, length: 0.08 },
    { wave: "triangle", from: 220, to: 110, length: 0.1 },
  ],
  noped: tune("square", [196, 131], 0.12),
  attacked: [{ wave: "sawtooth", from: 900, to: 120, length: 0.3 }],
  skipped: [{ wave: "sine", from: 300, to: 1200, length: 0.2 }],
  reversed: [
    { wave: "sine", from: 300, to: 1000, length: 0.16 },
    { wave: "sine", from: 1000, to: 300, at: 0.16, length: 0.2 },
  ],
  reached_for_bottom: tune("triangle", [330, 247, 165], 0.07),
  arranged: tune("sine", [1568, 988, 1175, 784], 0.07),
  salvaged: tune("triangle", [392, 494, 587, 784, 988], 0.05),
  shuffled: [0, 1, 2, 3, 4, 5].map((n) => ({
    wave: "noise",
    from: 2600,
    at: n / 11,
    length: 0.05,
  })),
  peeked: tune("sine", [784, 988, 1175, 1568], 0.07),
  took: [{ wave: "triangle", from: 400, to: 1000, length: 0.14 }],
  missed: [{ wave: "triangle", from: 330, to: 160, length: 0.35 }],
  drew: [{ wave: "noise", from: 900, to: 3200, length: 0.13 }],
  drew_kitten: MEOW,
  drew_imploding: MEOW,
  hid: tune("triangle", [330, 311, 294], 0.1),
};

/** These are held back, to land with their picture. */
const FATES: Record<Fate, Sound> = {
  turned: tune("sine", [233, 220, 208], 0.2),
  imploded: [
    { wave: "noise", from: 60, to: 2400, length: 0.7 },
    { wave: "sine", from: 900, to: 40, at: 0.6, length: 0.3 },
  ],
  defused: tune("triangle", [523, 659, 784, 1047], 0.08),
  exploded: [
    { wave: "noise", from: 1600, to: 60, length: 1.1 },
    { wave: "sine", from: 130, to: 30, length: 0.8 },
  ],
};

export function useSounds(props: KittensProps): void {
  useEvents(props, (events) => {
    events.forEach((event, index) => {
      const fate = fateOf(event, events[index - 1]);
      const sound = event.kind === "noped" && event.stands ? BACK_ON : SOUNDS[event.kind];
      const buzz = buzzOf(event, fate, props.seat);
      if (sound) playSound(sound);
      if (fate) playSound(afterSuspense(FATES[fate]));
      if (buzz) vibrate(buzz);
    });
  });
}

function suspenseMs(): number {
  return prefersReducedMotion() ? 0 : BEAT_MS;
}

function afterSuspense(sound: Sound): Sound {
  return sound.map((voice) => ({ ...voice, at: (voice.at ?? 0) + suspenseMs() / 1000 }));
}

function buzzOf(event: KittensEvent, fate: Fate | null, viewer: number | null): number[] | null {
  if (event.kind === "played" && viewer !== null && event.target === viewer) return [40, 60, 40];
  if (!fate || event.kind === "won" || event.seat !== viewer) return null;
  return [120, suspenseMs(), fate === "exploded" || fate === "imploded" ? 600 : 60];
}
