import { useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { Button } from "../kit";
import { t } from "../messages";
import { type Ask, isHost, type Room } from "../room/room";
import { GamePicker } from "../ui/GamePicker";
import type { Catalog, GameInfo } from "../wire.gen";
import { Options } from "./Options";
import { editionOf, overruling } from "./optionValues";
import "./GameBox.css";

interface Props {
  room: Room;
  ask: Ask;
  catalog: Catalog;
  info: GameInfo;
}

/** The choice of game, and the way to its options. */
export function GameBox({ room, ask, catalog, info }: Props) {
  const [open, setOpen] = useState(false);
  const game = gameNamed(info.name);
  const edition = editionOf(room);
  const overruled = info.options
    .filter(({ key }) => key in game.options)
    .flatMap((option) => overruling(room, option) ?? []);
  return (
    <section class="game-box">
      <GamePicker
        chosen={game}
        catalog={catalog}
        disabled={!isHost(room)}
        onChoose={({ name }) => ask({ type: "configure", game: name })}
      />
      <div class="game-box-about">
        <p>
          {edition && <strong>{edition}</strong>}
          {game.tagline()}
        </p>
        <Button tone="paper" size="small" onClick={() => setOpen(true)}>
          {t("options.title")}
        </Button>
      </div>
      <p class="notice" role="status">
        {overruled.join(" ")}
      </p>
      {open && (
        <Options key={info.name} room={room} ask={ask} info={info} onClose={() => setOpen(false)} />
      )}
    </section>
  );
}
