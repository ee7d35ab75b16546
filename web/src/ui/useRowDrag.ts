import { useRef, useState } from "preact/hooks";

/** Dragging in a list of rows of one height. `onOver` is told which place the held row is over. */
export function useRowDrag<Row>(onOver: (row: Row, place: number) => void) {
  const list = useRef<HTMLOListElement>(null);
  const [held, setHeld] = useState<Row | null>(null);

  function grab(row: Row, event: PointerEvent) {
    // The list holds the pointer, as a row would lose it on changing place.
    list.current?.setPointerCapture(event.pointerId);
    setHeld(row);
  }

  function onPointerMove({ clientY }: PointerEvent) {
    if (held === null || !list.current) return;
    const { top, height } = list.current.getBoundingClientRect();
    const rows = list.current.childElementCount;
    const place = Math.floor(((clientY - top) / height) * rows);
    onOver(held, Math.min(Math.max(place, 0), rows - 1));
  }

  const drop = () => setHeld(null);
  return {
    held,
    grab,
    listProps: { ref: list, onPointerMove, onPointerUp: drop, onPointerCancel: drop },
  };
}
