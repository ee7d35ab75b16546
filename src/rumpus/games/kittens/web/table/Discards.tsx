import { Card } from "../cards/Card";
import { t } from "../messages";
import "./Discards.css";

const SHOWN = 5;

/** Cards land askew, each at an angle that is the same on every phone. */
export function tiltOf(position: number): number {
  return ((position * 11) % 25) - 12;
}

export function Discards({ cards, onOpen }: { cards: readonly string[]; onOpen(): void }) {
  return (
    <button type="button" class="ek-stack ek-discards" onClick={onOpen}>
      <Heap cards={cards} />
      <span class="ek-stack-caption">{t("discards.label")}</span>
    </button>
  );
}

export function Heap({ cards }: { cards: readonly string[] }) {
  const top = cards.map((card, position) => ({ card, position })).slice(-SHOWN);
  return (
    <span class="ek-discards-heap" data-place="discards" aria-hidden="true">
      {top.map(({ card, position }) => (
        <span key={position} class="ek-discard" style={{ rotate: `${tiltOf(position)}deg` }}>
          <Card card={card} />
        </span>
      ))}
    </span>
  );
}
