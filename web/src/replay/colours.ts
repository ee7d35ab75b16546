import { gameNamed } from "../catalog";

/** A game's palette for one element, which leaves the page around it in its own. */
export function coloursOf(game: string): Record<string, string> {
  const { backdrop, glow, accent } = gameNamed(game).palette;
  return { "--backdrop": backdrop, "--glow": glow, "--accent": accent };
}
