import type { TableProps } from "#shell/game";
import type { GrenadeEvent, GrenadeView } from "./types.gen";

export type GrenadeProps = TableProps<GrenadeView, GrenadeEvent>;
export type NameOf = (seat: number) => string;

export function namesOf(players: GrenadeProps["players"]): NameOf {
  return (seat) => players[seat - 1]?.name ?? "";
}
