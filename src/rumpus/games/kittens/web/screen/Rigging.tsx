import { CardBack } from "../cards/Card";
import "./Rigging.css";

const MOST_CARDS = 3;

/** While someone alters the future, the top cards trade places face down, as in a shell game. */
export function Rigging({ pileSize }: { pileSize: number }) {
  return (
    <div class="ek-rigging" aria-hidden="true">
      {Array.from({ length: Math.min(MOST_CARDS, pileSize) }, (_, place) => (
        <CardBack key={place} />
      ))}
    </div>
  );
}
