import type { Translation } from "../../kit";
import type en from "./en";

export default {
  youWin: "Du gewinnst!",
  wins: { one: "{names} gewinnt!", other: "{names} gewinnen!" },
  rematch: "Revanche",
  another: "Anderes Spiel",
  lobby: "Zur Lobby",
  replay: "Wiederholung ansehen",
  "replay.title": "Wiederholung",
  "replay.round": "Partie {round} ansehen",
  record: "Spielprotokoll herunterladen",
  "reveal.title": "Was niemand sah",
  "reveal.place": "{place} von {total}",
  "reveal.next": "Weiter",
  "reveal.skip": "Zum Punktestand",
  awards: "Auszeichnungen",
  guessed: { one: "{names} hat richtig getippt!", other: "{names} haben richtig getippt!" },
  "guessed.nobody": "Niemand hat richtig getippt.",
  scores: "Der Stand des Abends",
  "scores.none": "Noch nichts. Hol dir den ersten Sieg!",
  "scores.wins": { one: "{count} Sieg", other: "{count} Siege" },
  "scores.played": { one: "{count} Partie", other: "{count} Partien" },
  "scores.inGame": "{game}: {wins}",
  results: "Die Partien des Abends",
  "results.won": { one: "{names} hat gewonnen", other: "{names} haben gewonnen" },
} satisfies Translation<typeof en>;
