import { formatList } from "#shell/kit";
import { cardName, playName } from "./cards/deck";
import { t } from "./messages";
import type { NameOf } from "./seating";
import type { KittensEvent, Played, Took } from "./types.gen";

/** One sentence for an event, with whatever secret this seat was told. */
export function describe(event: KittensEvent, nameOf: NameOf): string {
  if (event.kind === "won") return t("event.won", { name: formatList(event.seats.map(nameOf)) });

  const name = nameOf(event.seat);
  switch (event.kind) {
    case "turn_began":
      return t("event.turn", { name, count: event.owed });
    case "played":
      return describePlay(event, nameOf);
    case "noped":
      return t(event.stands ? "event.nopedOn" : "event.nopedOff", {
        name,
        play: playName(event.action),
      });
    case "cancelled":
      return t("event.cancelled", { name, play: playName(event.action) });
    case "attacked":
      return t("event.attacked", { name, target: nameOf(event.target) });
    case "skipped":
      return t("event.skipped", { name });
    case "shuffled":
      return t("event.shuffled", { name });
    case "peeked":
      return event.cards
        ? t("event.peekedAt", { name, cards: formatList(event.cards.map(cardName)) })
        : t("event.peeked", { name });
    case "took":
      return describeTaking(event, nameOf);
    case "missed":
      return event.named
        ? t("event.missedCard", { name, target: nameOf(event.target), card: cardName(event.named) })
        : t("event.missed", { name, target: nameOf(event.target) });
    case "drew":
      return event.card
        ? t("event.drewCard", { name, card: cardName(event.card) })
        : t("event.drew", { name });
    case "drew_kitten":
      return t("event.drewKitten", { name });
    case "defused":
      return t("event.defused", { name });
    case "hid":
      return typeof event.slot === "number"
        ? t("event.hidAt", { name, place: event.slot + 1 })
        : t("event.hid", { name });
    case "exploded":
      return t("event.exploded", { name });
    case "timed_out":
      return t("event.timedOut", { name });
  }
}

function describePlay({ seat, action, cards, target, named }: Played, nameOf: NameOf): string {
  const play = { name: nameOf(seat), card: cardName(cards[0] ?? action) };
  if (!target) return t("event.played", play);
  const aimed = { ...play, target: nameOf(target) };
  if (named) return t("event.triple", { ...aimed, named: cardName(named) });
  return t(action === "pair" ? "event.pair" : "event.playedOn", aimed);
}

function describeTaking({ seat, source, action, card }: Took, nameOf: NameOf): string {
  const names = { name: nameOf(seat), source: nameOf(source) };
  const verb = action === "favor" ? "gave" : "stole";
  return card
    ? t(`event.${verb}Card`, { ...names, card: cardName(card) })
    : t(`event.${verb}`, names);
}
