import type { Translation } from "../../kit";
import type en from "./en";

export default {
  title: "Repite una partida",
  back: "Volver",
  pick: "Abrir un registro",
  "pick.how":
    "Elige el registro de una partida, o suéltalo aquí, y repásala con todas las cartas boca arriba.",
  bad: "Ese registro no se puede reproducir.",
  "bad.line": "Línea {line}",
  seat: "Asiento {seat}",
  cards: "Todas las cartas",
  pile: "Mazo, desde arriba",
  noCards: "Sin cartas",
  step: "Paso",
  "step.place": "Paso {step} de {last}",
  "step.deal": "Se reparten las cartas.",
  "step.time": "Se acabó el tiempo.",
  "step.move": "{name} eligió «{move}».",
  first: "Primer paso",
  previous: "Paso anterior",
  next: "Paso siguiente",
  last: "Último paso",
  play: "Reproducir",
  pause: "Pausar",
} satisfies Translation<typeof en>;
