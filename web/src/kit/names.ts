import type { Player } from "../game";

export type NameOf = (seat: number) => string;

export function namesOf(players: readonly Player[]): NameOf {
  return (seat) => players[seat - 1]?.name ?? "";
}
