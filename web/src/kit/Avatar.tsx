import bear from "icon:noto/bear";
import cow from "icon:noto/cow-face";
import dog from "icon:noto/dog-face";
import fox from "icon:noto/fox";
import frog from "icon:noto/frog";
import chick from "icon:noto/front-facing-baby-chick";
import lion from "icon:noto/lion";
import monkey from "icon:noto/monkey-face";
import panda from "icon:noto/panda";
import penguin from "icon:noto/penguin";
import pig from "icon:noto/pig-face";
import rabbit from "icon:noto/rabbit-face";
import robot from "icon:noto/robot";
import asleep from "icon:noto/zzz";
import type { Player } from "../game";
import { t } from "../messages";
import { classes } from "./classes";
import "./Avatar.css";

const LOOKS = [
  [fox, "#62c6ff"],
  [frog, "#ff9ec7"],
  [panda, "#4fdca4"],
  [pig, "#8f9bff"],
  [lion, "#c9a0ff"],
  [penguin, "#ffcb2e"],
  [monkey, "#b5e853"],
  [rabbit, "#ff7059"],
  [chick, "#35b8c9"],
  [bear, "#ffe28a"],
  [cow, "#ffa23e"],
  [dog, "#ee7be0"],
] as const;

/** The look that goes with a player's id or, if somebody has that, the next that is free. */
export function freeLook(id: number, taken: readonly number[]): number {
  const inTurn = LOOKS.map((_, step) => (id - 1 + step) % LOOKS.length);
  return inTurn.find((look) => !taken.includes(look)) ?? 0;
}

interface Props {
  player: Pick<Player, "look" | "bot"> & Partial<Pick<Player, "connected" | "covered">>;
  class?: string;
}

/** A player's animal, as large as `--avatar-size`. It fades while its owner is not playing. */
export function Avatar({ player, class: extra }: Props) {
  const [animal, colour] = LOOKS[player.look] ?? LOOKS[0];
  const { bot, covered, connected = true } = player;
  const absent = !bot && (covered || !connected);
  return (
    <span
      class={classes("avatar", absent && "avatar-absent", extra)}
      style={{ backgroundColor: colour }}
    >
      <img class="avatar-animal" src={animal} alt="" />
      {bot && <img class="avatar-bot" src={robot} alt={t("bot")} />}
      {absent && (
        <img
          class="avatar-bot"
          src={covered ? robot : asleep}
          alt={t(covered ? "covered" : "away")}
        />
      )}
    </span>
  );
}
