import type { Player } from "#shell/game";

export interface Seated {
  seat: number;
  player: Player;
}

/** Everyone else, in the order in which they play after `viewer`. A watcher sees everyone. */
export function seatedAfter(viewer: number | null, players: readonly Player[]): Seated[] {
  const all = players.map((player, index) => ({ seat: index + 1, player }));
  return viewer === null ? all : [...all.slice(viewer), ...all.slice(0, viewer - 1)];
}
