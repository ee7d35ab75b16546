import { useLayoutEffect } from "preact/hooks";
import type { Palette } from "../game";

/** Paints the whole page in a game's colours for as long as the caller is on screen. */
export function usePalette(palette: Palette): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    for (const [name, colour] of Object.entries(palette)) style.setProperty(`--${name}`, colour);
    return () => {
      for (const name of Object.keys(palette)) style.removeProperty(`--${name}`);
    };
  }, [palette]);
}
