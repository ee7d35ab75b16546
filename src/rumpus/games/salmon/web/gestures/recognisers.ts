// Each gesture measures how much of it a stroke has made. They are generous: this is a race.

export interface Point {
  x: number;
  y: number;
}

/** One touch so far, in CSS pixels from where it began. */
export interface Stroke {
  points: readonly Point[];
  elapsed: number;
}

export interface Gesture {
  /** It is complete at 1. */
  progress(stroke: Stroke): number;
  /** Whether it waits for the finger to lift. Otherwise it counts as soon as it is complete. */
  needsRelease?: boolean;
  /** Its picture: an SVG path in a box 40 wide and high. */
  path: string;
}

const SWIPE_PX = 48;
const HOLD_MS = 350;
const RUB_LEG_PX = 18;
const RUB_LEGS = 3;
/** Shorter steps are mostly the finger's tremble. */
const STEP_PX = 8;
const CIRCLE_TURN = 1.4 * Math.PI;
const ABOUT_TURN = 0.7 * Math.PI;

export const swipeUp: Gesture = {
  progress: ({ points }) => -(points.at(-1)?.y ?? 0) / SWIPE_PX,
  path: "M20 33V8l-8 9 8-9 8 9",
};

export const swipeDown: Gesture = {
  progress: (stroke) => -swipeUp.progress(stroke),
  path: "M20 7v25l-8-9 8 9 8-9",
};

export const hold: Gesture = {
  progress: ({ elapsed }) => elapsed / HOLD_MS,
  needsRelease: true,
  path: "M20 8a12 12 0 1 1-.1 0M20 17a3 3 0 1 1-.1 0",
};

/** To and fro, in any direction. */
export const rub: Gesture = {
  progress({ points }) {
    const legs = (axis: keyof Point) => countLegs(points.map((point) => point[axis]));
    return Math.max(legs("x"), legs("y")) / RUB_LEGS;
  },
  path: "M10 11l20 4-21 6 21 5-18 4",
};

/** Most of a loop of any size or shape, either way round. */
export const circle: Gesture = {
  progress({ points }) {
    const headings = headingsOf(points);
    const turned = headings
      .map((heading, step) => heading - (headings[step - 1] ?? heading))
      .map((turn) => Math.atan2(Math.sin(turn), Math.cos(turn)))
      .filter((turn) => Math.abs(turn) < ABOUT_TURN)
      .reduce((sum, turn) => sum + turn, 0);
    return Math.abs(turned) / CIRCLE_TURN;
  },
  path: "M31 23A11.5 11.5 0 1 1 29 13l1-6-1 6-6-1",
};

function countLegs(positions: readonly number[]): number {
  let [legs, direction, furthest] = [0, 0, 0];
  for (const position of positions) {
    const moved = position - furthest;
    if (moved * direction > 0) {
      furthest = position;
    } else if (Math.abs(moved) >= RUB_LEG_PX) {
      [legs, direction, furthest] = [legs + 1, Math.sign(moved), position];
    }
  }
  return legs;
}

function headingsOf(points: readonly Point[]): number[] {
  const headings: number[] = [];
  let from: Point = { x: 0, y: 0 };
  for (const to of points) {
    if (Math.hypot(to.x - from.x, to.y - from.y) < STEP_PX) continue;
    headings.push(Math.atan2(to.y - from.y, to.x - from.x));
    from = to;
  }
  return headings;
}
