// How each card looks.

import rifle from "icon:game-icons/ak47";
import sniper from "icon:game-icons/lee-enfield";
import pistol from "icon:game-icons/pistol-gun";
import revolver from "icon:game-icons/revolver";
import shield from "icon:noto/shield";
import { pointed, round, square } from "./drawings";
import grenade from "./grenade";

interface Design {
  kind: "gun" | "bullet" | "shield" | "grenade";
  colour: string;
  picture: string;
  /** How many living players to the left a gun reaches. */
  range?: number;
}

/** In the order of a sorted hand. */
const DECK = {
  gun1: { kind: "gun", colour: "#d9dee8", picture: pistol, range: 1 },
  gun2: { kind: "gun", colour: "#b9c6dc", picture: revolver, range: 2 },
  gun3: { kind: "gun", colour: "#9fb0cf", picture: rifle, range: 3 },
  sniper: { kind: "gun", colour: "#c9a0ff", picture: sniper, range: Infinity },
  red: { kind: "bullet", colour: "#ff8f80", picture: pointed },
  blue: { kind: "bullet", colour: "#7cc8ff", picture: round },
  yellow: { kind: "bullet", colour: "#ffd24d", picture: square },
  shield: { kind: "shield", colour: "#4fdca4", picture: shield },
  grenade: { kind: "grenade", colour: "#f2641b", picture: grenade },
} satisfies Record<string, Design>;

// The wire types call a card a string. The server sends only those of the deck.
export type CardId = keyof typeof DECK;

export const ALL_CARDS = Object.keys(DECK) as CardId[];

export function designOf(card: string): Design {
  return DECK[card as CardId];
}

export function sorted(cards: readonly string[]): string[] {
  return ALL_CARDS.flatMap((card) => cards.filter((held) => held === card));
}

export function countOf<Item>(wanted: Item, items: readonly Item[]): number {
  return items.filter((item) => item === wanted).length;
}
