import type { Practice } from "#shell/game";
import { t } from "./messages";

/** A shot, a block and a topped grenade, which together win the game. */
export const practice: Practice = {
  get headers() {
    return `game: grenade
seats: 3
name 1: ${t("practice.learner")}
hand 1: gun1 red red shield grenade
hand 2: gun2 blue blue yellow red
hand 3: grenade gun3 yellow blue red
pile: yellow gun2 blue red gun1 yellow blue shield red
lives 2: 3
lives 3: 1`;
  },
  steps: [
    {
      hint: () => t("practice.shoot"),
      accepts: (move) => move === "shoot gun1 red @2 @2",
      replies: ["2: take", "2: shoot gun2 blue @1 @1"],
    },
    {
      hint: () => t("practice.block"),
      accepts: (move) => move === "shield",
      replies: ["3: grenade"],
    },
    { hint: () => t("practice.top"), accepts: (move) => move === "grenade", replies: ["time"] },
  ],
  done: () => t("practice.done"),
};
