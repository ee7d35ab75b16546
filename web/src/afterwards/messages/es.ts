import type { Translation } from "../../kit";
import type en from "./en";

export default {
  youWin: "¡Ganas tú!",
  wins: { one: "¡Gana {names}!", other: "¡Ganan {names}!" },
  rematch: "Revancha",
  another: "Otro juego",
  lobby: "Volver a la sala",
  replay: "Ver la repetición",
  "replay.title": "Repetición",
  "replay.round": "Repetir la partida {round}",
  record: "Descargar el registro de la partida",
  "reveal.title": "Lo que nadie vio",
  "reveal.place": "{place} de {total}",
  "reveal.next": "Siguiente",
  "reveal.skip": "Ir al marcador",
  awards: "Premios",
  guessed: { one: "¡{names} lo adivinó!", other: "¡{names} lo adivinaron!" },
  "guessed.nobody": "Nadie adivinó quién ganaría.",
  scores: "El marcador de hoy",
  "scores.none": "Aún nada. ¡A por la primera!",
  "scores.wins": { one: "{count} victoria", other: "{count} victorias" },
  "scores.played": { one: "{count} partida", other: "{count} partidas" },
  "scores.inGame": "{game}: {wins}",
  results: "Las partidas de hoy",
  "results.won": { one: "Ganó {names}", other: "Ganaron {names}" },
} satisfies Translation<typeof en>;
