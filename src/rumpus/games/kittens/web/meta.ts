import bomb from "icon:noto/bomb";
import wearyCat from "icon:noto/weary-cat";
import type { GameMeta } from "#shell/game";
import { translator } from "#shell/kit";
import en from "./messages/meta.en";

const t = translator(en, {
  es: () => import("./messages/meta.es"),
  de: () => import("./messages/meta.de"),
});

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icons: [wearyCat, bomb],
  palette: { backdrop: "#570d33", glow: "#bd2f22", accent: "#ffcb2e" },
  options: {
    combos: {
      label: () => t("combos"),
      choice: (value) => t(value === "on" ? "combos.on" : "combos.off"),
    },
    window: {
      label: () => t("window"),
      choice: (value) => t("window.seconds", { count: Number(value) }),
    },
  },
} satisfies GameMeta;
