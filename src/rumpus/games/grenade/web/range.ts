import { designOf } from "./cards/deck";
import type { GrenadeView } from "./types.gen";

/** Those of `seats` other than `from`, going left from it. */
export function leftOf(from: number, seats: readonly number[]): number[] {
  return [...seats.filter((seat) => seat > from), ...seats.filter((seat) => seat < from)];
}

/** How far `target` is to the viewer's left; 0 for the viewer, and if either is not playing. */
export function distanceTo(target: number, { seat, alive }: GrenadeView): number {
  return seat !== null && alive.includes(seat) ? leftOf(seat, alive).indexOf(target) + 1 : 0;
}

export function reaches(gun: string, target: number, view: GrenadeView): boolean {
  const distance = distanceTo(target, view);
  return distance > 0 && distance <= (designOf(gun).range ?? 0);
}
