// Apart from en.ts, because every visitor loads these before a game is chosen.
export default {
  title: "Happy Salmon",
  tagline: "No turns. Find your match, fast!",
  mode: "Where you play",
  "mode.remote": "On the screen",
  "mode.room": "Around the room",
  "mode.hint": "Around the room, you shout and slap real hands. With a bot, play is on the screen.",
  deck: "With three players",
  "deck.auto": "No Fish Bumps",
  "deck.standard": "All four actions",
  silent: "Noise",
  "silent.off": "Shout",
  "silent.on": "Signals only",
  names: "Card names",
  "names.current": "Today’s",
  "names.2016": "From 2016",
} as const;
