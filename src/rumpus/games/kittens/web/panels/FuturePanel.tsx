import { Card } from "../cards/Card";
import { t } from "../messages";
import { placeName } from "../table/DrawPile";
import { Panel } from "./Panel";
import "./FuturePanel.css";

export function FuturePanel({ cards, onClose }: { cards: readonly string[]; onClose(): void }) {
  return (
    <Panel title={t("future.title")} class="ek-future" onClose={onClose}>
      <ol class="ek-future-cards">
        {cards.map((card, slot) => (
          <li key={slot} style={{ "--slot": slot }}>
            {placeName(slot)}
            <Card card={card} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
