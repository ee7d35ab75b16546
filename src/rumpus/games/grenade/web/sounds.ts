import { useEvents } from "#shell/game";
import { playSound, type Sound, vibrate } from "#shell/kit";
import type { GrenadeProps } from "./props";
import type { GrenadeEvent } from "./types.gen";

const BANG_GAP_S = 0.11;

const bang = (at: number): Sound => [
  { wave: "noise", from: 3200, to: 400, at, length: 0.13 },
  { wave: "triangle", from: 190, to: 50, at, length: 0.12 },
];
const CLANG: Sound = [
  { wave: "triangle", from: 1250, length: 0.35 },
  { wave: "sine", from: 1870, length: 0.5 },
];
const PIN_AND_FUSE: Sound = [
  { wave: "sine", from: 2400, to: 3000, length: 0.07 },
  { wave: "noise", from: 6000, to: 8000, at: 0.08, length: 1 },
];
const BOOM: Sound = [
  { wave: "noise", from: 1100, to: 60, length: 1 },
  { wave: "sine", from: 120, to: 30, length: 0.8 },
];
const THUD: Sound = [{ wave: "triangle", from: 220, to: 70, length: 0.2 }];
const FALL: Sound = [{ wave: "triangle", from: 620, to: 110, at: 0.3, length: 0.7 }];
const RUSTLE: Sound = [{ wave: "noise", from: 1800, to: 4000, length: 0.09 }];

/** Sounds for everything that happens, and a buzz for what happens to the viewer. */
export function useSounds(props: GrenadeProps): void {
  useEvents(props, (events) => {
    // A set, so that three knock-outs at once are no louder than one.
    for (const sound of new Set(events.map(soundOf))) if (sound) playSound(sound);
    const buzz = events.flatMap((event) => buzzOf(event, props.seat));
    if (buzz.length > 0) vibrate(buzz);
  });
}

function soundOf(event: GrenadeEvent): Sound | null {
  switch (event.kind) {
    case "fired":
      return event.targets.flatMap((_, index) => bang(index * BANG_GAP_S));
    case "defended":
      return event.answer === "shield" ? CLANG : null;
    case "threw":
      return PIN_AND_FUSE;
    case "blasted":
      return BOOM;
    case "hurt":
      return event.blast ? null : THUD;
    case "knocked_out":
      return FALL;
    case "swapped":
      return RUSTLE;
    default:
      return null;
  }
}

/** Pairs of a buzz and a rest, in milliseconds. */
function buzzOf(event: GrenadeEvent, viewer: number | null): number[] {
  if (viewer === null) return [];
  if (event.kind === "fired" && event.targets.includes(viewer)) return [70, 50, 70, 50];
  if (event.kind === "threw" && event.seat !== viewer) return [40, 50];
  return event.kind === "hurt" && event.seat === viewer ? [250, 50] : [];
}
