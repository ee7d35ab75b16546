import { t } from "../messages";
import { type CardId, designOf } from "./deck";

export function cardName(card: string): string {
  return t(`card.${card as CardId}`);
}

export function cardEffect(card: string): string {
  const { kind, range = 0 } = designOf(card);
  if (kind !== "gun") return t(`does.${kind}`);
  return range === Infinity ? t("does.sniper") : t("does.gun", { count: range });
}
