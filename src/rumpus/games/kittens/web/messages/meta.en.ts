// Apart from en.ts, because every visitor loads these before a game is chosen.
export default {
  title: "Exploding Kittens",
  tagline: "Draw a card. Try not to blow up.",
  combos: "Matching cards",
  "combos.on": "Any pair or triple",
  "combos.off": "Cat pairs only",
  window: "Time to Nope",
  "window.seconds": { one: "{count} second", other: "{count} seconds" },
} as const;
