import type { Translation } from "#shell/kit";
import type en from "./meta.en";

export default {
  title: "Exploding Kittens",
  tagline: "Zieh eine Karte. Flieg nicht in die Luft.",
  combos: "Gleiche Karten",
  "combos.on": "Alle Pärchen und Drillinge",
  "combos.off": "Nur Katzenpärchen",
  window: "Zeit für ein Nö",
  "window.seconds": { one: "{count} Sekunde", other: "{count} Sekunden" },
} satisfies Translation<typeof en>;
