import clap from "icon:noto/clapping-hands";
import shock from "icon:noto/face-screaming-in-fear";
import laugh from "icon:noto/face-with-tears-of-joy";
import cry from "icon:noto/loudly-crying-face";
import love from "icon:noto/red-heart";
import evil from "icon:noto/smiling-face-with-horns";
import { Name } from "../kit";
import { t } from "../messages";
import { everyone, type Room } from "./room";
import type { ShownReaction } from "./useReactions";
import "./Reactions.css";

export const REACTION_ICONS = { laugh, shock, clap, evil, cry, love };
const LANES = 4;

interface Props {
  room: Room;
  /** From `useRoom`. */
  reactions: readonly ShownReaction[];
}

/** Reactions drift along the top edge, far from any main action. `--reaction-size` scales them. */
export function Reactions({ room, reactions }: Props) {
  return (
    <div class="reactions" aria-live="polite">
      {reactions.map(({ key, player, reaction }) => {
        const sender = everyone(room).find(({ id }) => id === player);
        return (
          sender && (
            <p key={key} class="reaction" style={{ "--lane": key % LANES }}>
              <img src={REACTION_ICONS[reaction]} alt={t(`react.${reaction}`)} />
              <Name player={sender} />
            </p>
          )
        );
      })}
    </div>
  );
}
