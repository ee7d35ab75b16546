import { useRef, useState } from "preact/hooks";

interface Held<Item> {
  item: Item;
  /** The place that it is over, with a fraction while it is between two. */
  at: number;
}

/** Dragging in a list of items of one size. `onOver` is told which place the held one is over. */
export function useListDrag<Item>(
  runs: "down" | "across",
  onOver: (item: Item, place: number) => void,
) {
  const list = useRef<HTMLOListElement>(null);
  const [held, setHeld] = useState<Held<Item> | null>(null);

  function placeAt({ clientX, clientY }: PointerEvent): number {
    if (!list.current) return 0;
    const { left, top, width, height } = list.current.getBoundingClientRect();
    const share = runs === "down" ? (clientY - top) / height : (clientX - left) / width;
    const places = list.current.childElementCount;
    return Math.min(Math.max(share * places - 0.5, 0), places - 1);
  }

  function grab(item: Item, event: PointerEvent) {
    // The list holds the pointer, as an item would lose it on changing place.
    list.current?.setPointerCapture(event.pointerId);
    setHeld({ item, at: placeAt(event) });
  }

  function onPointerMove(event: PointerEvent) {
    if (held === null) return;
    const at = placeAt(event);
    setHeld({ item: held.item, at });
    onOver(held.item, Math.round(at));
  }

  const drop = () => setHeld(null);
  return {
    held,
    grab,
    listProps: { ref: list, onPointerMove, onPointerUp: drop, onPointerCancel: drop },
  };
}

/** The list with `item` moved to `place`. */
export function movedTo<Item>(items: readonly Item[], item: Item, place: number): Item[] {
  const others = items.filter((other) => other !== item);
  return [...others.slice(0, place), item, ...others.slice(place)];
}
