import type { Translation } from "#shell/kit";
import type en from "./meta.en";

export default {
  title: "Exploding Kittens",
  tagline: "Roba una carta. Intenta no explotar.",
  combos: "Cartas iguales",
  "combos.on": "Cualquier pareja o trío",
  "combos.off": "Solo parejas de gatos",
  window: "Tiempo para el No",
  "window.seconds": { one: "{count} segundo", other: "{count} segundos" },
} satisfies Translation<typeof en>;
