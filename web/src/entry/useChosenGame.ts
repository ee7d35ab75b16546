import { useState } from "preact/hooks";
import { type Game, gameNamed } from "../catalog";
import { savedGame } from "../storage";

/** The game that a new room opens with. It is remembered for the next visit. */
export function useChosenGame(): [Game, (game: Game) => void] {
  const [game, setGame] = useState(gameNamed(savedGame.get()));
  function choose(chosen: Game) {
    savedGame.set(chosen.name);
    setGame(chosen);
  }
  return [game, choose];
}
