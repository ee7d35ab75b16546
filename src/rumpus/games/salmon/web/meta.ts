import fish from "icon:noto/fish";
import hand from "icon:noto/raised-hand";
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
  icons: [fish, hand],
  palette: { backdrop: "#08305c", glow: "#06718c", accent: "#ff9a85" },
  isSilent: (options) => options.silent === "on",
  options: {
    mode: {
      label: () => t("mode"),
      choice: (value) => t(value === "room" ? "mode.room" : "mode.remote"),
      hint: () => t("mode.hint"),
    },
    deck: {
      advanced: true,
      label: () => t("deck"),
      choice: (value) => t(value === "auto" ? "deck.auto" : "deck.standard"),
    },
    silent: {
      label: () => t("silent"),
      choice: (value) => t(value === "on" ? "silent.on" : "silent.off"),
    },
    names: {
      advanced: true,
      label: () => t("names"),
      choice: (value) => t(value === "2016" ? "names.2016" : "names.current"),
    },
  },
} satisfies GameMeta;
