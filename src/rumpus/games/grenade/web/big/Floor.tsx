import { designOf } from "../cards/deck";
import type { GrenadeView } from "../types.gen";

const RADIUS = { x: 41, y: 38 };

/** Where a seat is, in per cent of the arena. Going clockwise is going to each player's left. */
export function placeOf(seat: number, seats: number) {
  // Two players face each other across the width, where there is more room.
  const angle = 2 * Math.PI * ((seat - 1) / seats + (seats === 2 ? 0.25 : 0));
  return { x: 50 - RADIUS.x * Math.sin(angle), y: 50 + RADIUS.y * Math.cos(angle) };
}

/** The table, with a track that runs the way guns point, and a tracer for each target. */
export function Floor({
  seats,
  view: { shot, turn, blocked },
}: {
  seats: number;
  view: GrenadeView;
}) {
  const from = placeOf(turn, seats);
  const targets = [...new Set(shot?.targets)].filter((seat) => !blocked.includes(seat));
  return (
    <svg class="gr-floor" aria-hidden="true">
      <ellipse cx="50%" cy="50%" rx={`${RADIUS.x}%`} ry={`${RADIUS.y}%`} />
      {targets.map((seat) => {
        const to = placeOf(seat, seats);
        return (
          <line
            key={seat}
            x1={`${from.x}%`}
            y1={`${from.y}%`}
            x2={`${to.x}%`}
            y2={`${to.y}%`}
            stroke={shot ? designOf(shot.colour).colour : undefined}
          />
        );
      })}
    </svg>
  );
}
