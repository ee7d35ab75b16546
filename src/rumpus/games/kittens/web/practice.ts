import type { Practice } from "#shell/game";
import { t } from "./messages";

/** The learner sees a kitten coming, defuses it, and leaves it for a rival with no Defuse. */
export const practice: Practice = {
  headers: [
    "game: kittens",
    "seats: 2",
    "hand 1: defuse future melon",
    "hand 2: beard potato",
    "pile: kitten skip tacocat attack rainbow favor",
  ].join("\n"),
  steps: [
    { hint: () => t("practice.play"), accepts: (move) => move === "future", replies: ["time"] },
    { hint: () => t("practice.draw"), accepts: (move) => move === "draw", replies: [] },
    {
      hint: () => t("practice.hide"),
      accepts: (move) => move === "insert 0",
      replies: ["2: draw"],
    },
  ],
  done: () => t("practice.done"),
};
