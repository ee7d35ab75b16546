import { useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { Button, Sheet } from "../kit";
import { t } from "../messages";
import { Emblem } from "../ui/Emblem";
import { playerRange } from "../ui/GamePicker";
import type { Catalog } from "../wire.gen";
import type { Ask, Room } from "./room";
import "./AnotherGame.css";

/** Takes everyone to the lobby of a different game. */
export function AnotherGame({ room, ask, catalog }: { room: Room; ask: Ask; catalog: Catalog }) {
  const [open, setOpen] = useState(false);
  const others = catalog.games.filter(({ name }) => name !== room.settings.game);
  return (
    <>
      <Button tone="sky" size="small" onClick={() => setOpen(true)}>
        {t("over.another")}
      </Button>
      {open && (
        <Sheet title={t("over.another")} onClose={() => setOpen(false)}>
          <div class="column">
            {others.map((info) => {
              const game = gameNamed(info.name);
              return (
                <Button
                  key={info.name}
                  class="another-game"
                  style={{ "--face": game.palette.accent }}
                  onClick={() => ask({ type: "configure", game: info.name })}
                >
                  <Emblem game={game} />
                  <span>
                    {game.title()} <small>{game.tagline()}</small>{" "}
                    <small>{playerRange(info)}</small>
                  </span>
                </Button>
              );
            })}
          </div>
        </Sheet>
      )}
    </>
  );
}
