import { useRef, useState } from "preact/hooks";
import type { Reaction } from "../wire.gen";

/** As long as the animation in Reactions.css. */
const SHOWN_MS = 2500;
const MOST_SHOWN = 4;

export interface ShownReaction extends Reaction {
  key: number;
}

/** The reactions of the last moments, and the way to add one. */
export function useReactions() {
  const [reactions, setReactions] = useState<ShownReaction[]>([]);
  const count = useRef(0);

  function show(reaction: Reaction) {
    const key = count.current++;
    setReactions((shown) => [...shown, { ...reaction, key }].slice(-MOST_SHOWN));
    setTimeout(() => setReactions((shown) => shown.filter((one) => one.key !== key)), SHOWN_MS);
  }

  return [reactions, show] as const;
}
