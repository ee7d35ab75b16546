import { cardName, playName } from "./cards/deck";
import { t } from "./messages";

export function nameMove(verb: string, [first, named]: readonly string[]): string {
  if (verb === "draw") return t("draw");
  if (first === undefined) return playName(verb);
  if (verb === "give") return t("move.give", { card: cardName(first) });
  if (verb === "insert") {
    return first === "0" ? t("move.insert.top") : t("move.insert", { count: Number(first) });
  }
  const play = `${playName(verb)} (${cardName(first)})`;
  return named ? t("move.named", { play, card: cardName(named) }) : play;
}
