type Place = readonly [x: number, y: number];

/**
 * The left half of the ring for each number of players, clockwise from the bottom. A card is at
 * most one unit wide and high, so none overlap, as they would on a true circle.
 */
// biome-ignore format: a row for each ring is easier to picture.
const LEFT_SIDES: Record<number, readonly Place[]> = {
  3: [[-1, -1]],
  4: [[-1, 0]],
  5: [[-1, 0.3], [-0.6, -1]],
  6: [[-1, 0.55], [-1, -0.55]],
  7: [[-1, 1], [-1, 0], [-0.55, -1]],
  8: [[-1, 1], [-1, 0], [-1, -1]],
};

/** Where `count` players stand, from -1 to 1 across and down, clockwise from the bottom. */
export function ringOf(count: number): Place[] {
  const left = LEFT_SIDES[count] ?? [];
  const top: Place[] = count % 2 === 0 ? [[0, -1]] : [];
  const right = left.map(([x, y]): Place => [-x, y]).reverse();
  return [[0, 1], ...left, ...top, ...right];
}
