// The one place in the shell that names the games.

import kittens from "../../src/rumpus/games/kittens/web/meta";
import type { GameMeta, GameModule } from "./game";

// biome-ignore lint/suspicious/noExplicitAny: the shell hands views and events on unread.
export type AnyGameModule = GameModule<any, any>;

export interface Game extends GameMeta {
  /** As the server spells it. */
  name: string;
  load(): Promise<{ default: AnyGameModule }>;
}

/** The first is the one that a new room starts with. */
export const games: readonly [Game, ...Game[]] = [
  { name: "kittens", ...kittens, load: () => import("../../src/rumpus/games/kittens/web") },
];

export function gameNamed(name: string): Game {
  return games.find((game) => game.name === name) ?? games[0];
}
