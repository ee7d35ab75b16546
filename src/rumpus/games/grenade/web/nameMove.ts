import { cardName } from "./cards/words";
import { t } from "./messages";

export function nameMove(verb: string, words: readonly string[]): string {
  const cards = words.map(cardName).join(" + ");
  if (verb === "take") return t("move.take");
  if (verb === "swap") return t("move.swap", { card: cards });
  return verb === "shoot" ? cards : cardName(verb);
}
