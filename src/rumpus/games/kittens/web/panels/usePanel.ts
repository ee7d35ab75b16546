import { useLayoutEffect, useState } from "preact/hooks";
import { useEvents } from "#shell/game";
import type { KittensProps } from "../props";

type OpenPanel =
  | { kind: "card"; card: string }
  | { kind: "future"; cards: readonly string[] }
  | { kind: "discards" }
  | null;

/** The panel that lies over the board. It closes by itself when the game needs the space. */
export function usePanel(props: KittensProps): [OpenPanel, (panel: OpenPanel) => void] {
  const [panel, setPanel] = useState<OpenPanel>(null);
  const { view, prompt, moves } = props;

  const calledOn = prompt?.kind !== "turn" && moves.length > 0;
  useLayoutEffect(() => {
    if (calledOn) setPanel(null);
  }, [calledOn]);

  // A card has come or gone, so whatever was being weighed up is out of date.
  useLayoutEffect(() => setPanel(null), [view.hand.length]);

  useEvents(props, (events) => {
    const peek = events.find((event) => event.kind === "peeked");
    // Whoever alters the future has a panel for that instead.
    if (peek?.cards && view.asking !== "arrange") setPanel({ kind: "future", cards: peek.cards });
  });

  return [panel, setPanel];
}
