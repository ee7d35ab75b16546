import { formatList, type NameOf } from "#shell/kit";
import { cardName, playName } from "./cards/deck";
import { t } from "./messages";
import type { KittensEvent, Missed, Played, Took } from "./types.gen";

/** What a seat is called at the start of a sentence, and further in. */
interface Voice {
  subject: NameOf;
  object: NameOf;
}

/** One sentence for an event, with whatever secret this seat was told. Seat `you` is "you". */
export function describe(event: KittensEvent, nameOf: NameOf, you: number | null = null): string {
  // A language whose verbs change with "you" leaves these blank, and keeps to names.
  const voice: Voice = {
    subject: (seat) => (seat === you && t("you.subject")) || nameOf(seat),
    object: (seat) => (seat === you && t("you.object")) || nameOf(seat),
  };
  if (event.kind === "won")
    return t("event.won", { name: formatList(event.seats.map(voice.subject)) });

  const name = voice.subject(event.seat);
  switch (event.kind) {
    case "turn_began":
      return t("event.turn", { name: nameOf(event.seat), count: event.owed });
    case "played":
      return describePlay(event, voice);
    case "noped":
      return t(event.stands ? "event.nopedOn" : "event.nopedOff", {
        name,
        play: playName(event.action),
      });
    case "cancelled":
      return t(event.seat === you ? "event.cancelledYours" : "event.cancelled", {
        name,
        play: playName(event.action),
      });
    case "attacked":
      return event.target === event.seat
        ? t("event.attackedSelf", { name })
        : t("event.attacked", { name, target: voice.object(event.target) });
    case "skipped":
      return t("event.skipped", { name });
    case "reversed":
      return t("event.reversed", { name });
    case "reached_for_bottom":
      return t("event.reachedForBottom", { name });
    case "arranged":
      return event.cards
        ? t("event.arrangedAs", { name, cards: formatList(event.cards.map(cardName)) })
        : t("event.arranged", { name });
    case "salvaged":
      return t("event.salvaged", { name, card: cardName(event.card) });
    case "shuffled":
      return t("event.shuffled", { name });
    case "peeked":
      return event.cards
        ? t("event.peekedAt", { name, cards: formatList(event.cards.map(cardName)) })
        : t("event.peeked", { name });
    case "took":
      return describeTaking(event, voice);
    case "missed":
      return describeMiss(event, voice);
    case "drew":
      return event.card
        ? t("event.drewCard", { name, card: cardName(event.card) })
        : t("event.drew", { name });
    case "drew_kitten":
      return t("event.drewKitten", { name });
    case "drew_imploding":
      return t(event.face_up ? "event.drewImplodingUp" : "event.drewImplodingDown", { name });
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

function describePlay({ seat, action, cards, target, named }: Played, voice: Voice): string {
  const play = { name: voice.subject(seat), card: cardName(cards[0] ?? action) };
  if (action === "five") return t("event.five", { ...play, named: cardName(named ?? "") });
  if (!target) return t("event.played", play);
  if (target === seat) return t("event.playedOnSelf", play);
  const aimed = { ...play, target: voice.object(target) };
  if (new Set(cards).size > 1) {
    return named
      ? t("event.feralTriple", { ...aimed, named: cardName(named) })
      : t("event.feralPair", aimed);
  }
  if (named) return t("event.triple", { ...aimed, named: cardName(named) });
  return t(action === "pair" ? "event.pair" : "event.playedOn", aimed);
}

function describeTaking({ seat, source, action, card }: Took, voice: Voice): string {
  const verb = action === "favor" ? "gave" : "stole";
  const names =
    verb === "gave"
      ? { source: voice.subject(source), name: voice.object(seat) }
      : { name: voice.subject(seat), source: voice.object(source) };
  return card
    ? t(`event.${verb}Card`, { ...names, card: cardName(card) })
    : t(`event.${verb}`, names);
}

function describeMiss({ seat, target, named }: Missed, voice: Voice): string {
  const names = { target: voice.subject(target), name: voice.object(seat) };
  return named
    ? t("event.missedCard", { ...names, card: cardName(named) })
    : t("event.missed", names);
}
