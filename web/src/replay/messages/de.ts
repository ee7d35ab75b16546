import type { Translation } from "../../kit";
import type en from "./en";

export default {
  title: "Partie ansehen",
  back: "Zurück",
  pick: "Protokoll öffnen",
  "pick.how":
    "Wähl ein Spielprotokoll oder zieh es hierher, und geh die Partie mit offenen Karten durch.",
  bad: "Dieses Protokoll lässt sich nicht abspielen.",
  "bad.line": "Zeile {line}",
  seat: "Platz {seat}",
  cards: "Alle Karten",
  pile: "Stapel, von oben",
  noCards: "Keine Karten",
  step: "Schritt",
  "step.place": "Schritt {step} von {last}",
  "step.deal": "Die Karten sind verteilt.",
  "step.time": "Die Zeit ist abgelaufen.",
  "step.move": "{name} wählte „{move}“.",
  first: "Erster Schritt",
  previous: "Voriger Schritt",
  next: "Nächster Schritt",
  last: "Letzter Schritt",
  play: "Abspielen",
  pause: "Anhalten",
} satisfies Translation<typeof en>;
