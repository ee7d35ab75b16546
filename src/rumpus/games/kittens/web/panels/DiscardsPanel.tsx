import { Card } from "../cards/Card";
import { grouped } from "../cards/deck";
import { t } from "../messages";
import { Panel } from "./Panel";

export function DiscardsPanel({ cards, onClose }: { cards: readonly string[]; onClose(): void }) {
  return (
    <Panel title={t("discards.label")} onClose={onClose}>
      {cards.length === 0 ? (
        <p>{t("discards.none")}</p>
      ) : (
        <ul class="ek-spread ek-spread-roomy">
          {grouped(cards).map((group) => (
            <li key={group.card}>
              <Card {...group} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
