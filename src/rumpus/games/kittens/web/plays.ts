// Reads the server's legal moves. Nothing here decides what is legal.

export interface Play {
  /** The move as the server spelled it. */
  move: string;
  /** Its verb: a card, `pair`, `triple` or `give`. */
  action: string;
  /** The card that it takes from the hand. */
  card: string;
  target: number | null;
  named: string | null;
}

/** The legal moves that use `card` from the hand. */
export function playsOf(card: string, moves: readonly string[]): Play[] {
  return moves.map(parse).filter((play) => play.card === card);
}

/** Reads `skip`, `favor @2`, `give skip`, `pair melon @2` or `triple melon @2 defuse`. */
function parse(move: string): Play {
  const [action = "", ...words] = move.split(" ");
  const target = words.find((word) => word.startsWith("@"));
  const [card = action, named = null] = words.filter((word) => word !== target);
  return { move, action, card, target: target ? Number(target.slice(1)) : null, named };
}

/** Splits plays by what they have for `field`, in their order. */
export function splitBy<Field extends keyof Play>(
  plays: readonly Play[],
  field: Field,
): [Play[Field], Play[]][] {
  const values = new Set(plays.map((play) => play[field]));
  return [...values].map((value) => [value, plays.filter((play) => play[field] === value)]);
}
