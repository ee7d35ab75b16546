import type { Player } from "../game";
import { classes } from "./classes";
import "./Name.css";

interface Props {
  player: Pick<Player, "name">;
  class?: string;
}

/** A name in any script, which can neither reorder nor stretch what is around it. */
export function Name({ player, class: extra }: Props) {
  return <bdi class={classes("name", extra)}>{player.name}</bdi>;
}
