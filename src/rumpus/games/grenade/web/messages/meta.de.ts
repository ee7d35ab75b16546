import type { Translation } from "#shell/kit";
import type en from "./meta.en";

export default {
  title: "GRENADE!",
  tagline: "Schießen. Ducken. Zuletzt werfen.",
  lives: "Leben pro Person",
  "card.gun1": "Pistole",
  "card.gun2": "Revolver",
  "card.gun3": "Gewehr",
  "card.sniper": "Sniper",
  "card.red": "Rote Kugel",
  "card.blue": "Blaue Kugel",
  "card.yellow": "Gelbe Kugel",
  "card.shield": "Schild",
  "card.grenade": "Granate",
  range: "Weite {range}",
  "range.any": "Alle",
} satisfies Translation<typeof en>;
