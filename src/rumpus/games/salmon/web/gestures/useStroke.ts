import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Gesture, Point, Stroke } from "./recognisers";

export type Binding = readonly [gesture: Gesture, act: () => void];

interface Touch {
  id: number;
  origin: Point;
  began: number;
  points: Point[];
}

/**
 * Follows one finger on the element that is given `handlers`, and acts on the first gesture that
 * it completes. A stroke is dropped when `subject` changes, so it cannot land on the next card.
 */
export function useStroke(bindings: readonly Binding[], subject: unknown) {
  const touch = useRef<Touch | null>(null);
  const [stroke, setStroke] = useState<Stroke | null>(null);

  function drop() {
    touch.current = null;
    setStroke(null);
  }

  function follow(event: PointerEvent, lifted: boolean) {
    if (touch.current?.id !== event.pointerId) return;
    const { origin, points } = touch.current;
    points.push({ x: event.clientX - origin.x, y: event.clientY - origin.y });
    const sofar = strokeOf(touch.current);
    const made = bindings.find(
      ([gesture]) => gesture.progress(sofar) >= 1 && (lifted || !gesture.needsRelease),
    );
    if (made || lifted) drop();
    made?.[1]();
  }

  useLayoutEffect(drop, [subject]);

  // Redrawn every frame, because a finger that holds still sends no events.
  useLayoutEffect(() => {
    if (!stroke) return undefined;
    const frame = requestAnimationFrame(() => setStroke(touch.current && strokeOf(touch.current)));
    return () => cancelAnimationFrame(frame);
  }, [stroke]);

  const handlers = {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      if (event.button !== 0 || bindings.length === 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const origin = { x: event.clientX, y: event.clientY };
      touch.current = { id: event.pointerId, origin, began: performance.now(), points: [] };
      setStroke(strokeOf(touch.current));
    },
    onPointerMove: (event: PointerEvent) => follow(event, false),
    onPointerUp: (event: PointerEvent) => follow(event, true),
    onPointerCancel: drop,
    // Chromium takes a quick flick for a fling, even where nothing scrolls, and then spends the
    // next tap on stopping it.
    onTouchMove: (event: Event) => event.preventDefault(),
    // A long press would otherwise open the browser's menu.
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return { stroke, handlers };
}

function strokeOf({ points, began }: Touch): Stroke {
  return { points, elapsed: performance.now() - began };
}
