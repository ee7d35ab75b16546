import type { GameMeta } from "../game";
import "./Emblem.css";

/** A game's badge, as large as the CSS variable `--emblem-size`. */
export function Emblem({ game }: { game: GameMeta }) {
  const [main, prop] = game.icons;
  return (
    <span
      class="emblem"
      style={{ backgroundColor: game.palette.backdrop, borderColor: game.palette.accent }}
    >
      <img src={main} alt="" />
      <img src={prop} alt="" />
    </span>
  );
}
