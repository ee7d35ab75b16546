import type { Gesture } from "./recognisers";
import "./Glyph.css";

/** A gesture's picture, in a ring that fills as the gesture is made. */
export function Glyph({ gesture, progress = 0 }: { gesture: Gesture; progress?: number }) {
  return (
    <svg
      class="hs-glyph"
      viewBox="-3 -3 46 46"
      style={{ "--progress": progress }}
      aria-hidden="true"
    >
      <path d={gesture.path} />
      <path class="hs-glyph-trace" d={gesture.path} pathLength={1} />
    </svg>
  );
}
