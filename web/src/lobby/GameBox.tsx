import { useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { Button } from "../kit";
import { t } from "../messages";
import type { Ask, Room } from "../room/room";
import { Emblem } from "../ui/Emblem";
import type { GameInfo } from "../wire.gen";
import { Options } from "./Options";
import "./GameBox.css";

/** The chosen game, and the way to its options. */
export function GameBox({ room, ask, info }: { room: Room; ask: Ask; info: GameInfo }) {
  const [open, setOpen] = useState(false);
  const game = gameNamed(info.name);
  return (
    <section class="game-box">
      <Emblem game={game} />
      <div class="game-box-text">
        <h2>{game.title()}</h2>
        <p>{game.tagline()}</p>
      </div>
      <Button tone="paper" size="small" onClick={() => setOpen(true)}>
        {t("options.title")}
      </Button>
      {open && <Options room={room} ask={ask} info={info} onClose={() => setOpen(false)} />}
    </section>
  );
}
