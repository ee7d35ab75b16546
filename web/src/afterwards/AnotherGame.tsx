import { useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { Button, Sheet } from "../kit";
import { fetchCatalog } from "../net/api";
import type { Ask, Room } from "../room/room";
import { Emblem } from "../ui/Emblem";
import { playerRange } from "../ui/GamePicker";
import { useLoaded } from "../ui/useLoaded";
import { t } from "./messages";
import "./AnotherGame.css";

/** Takes everyone to the lobby of a different game. */
export function AnotherGame({ room, ask }: { room: Room; ask: Ask }) {
  const [open, setOpen] = useState(false);
  const { value: catalog } = useLoaded("catalog", fetchCatalog);
  const others = catalog?.games.filter(({ name }) => name !== room.settings.game) ?? [];
  return (
    <>
      <Button tone="sky" size="small" onClick={() => setOpen(true)}>
        {t("another")}
      </Button>
      {open && (
        <Sheet title={t("another")} onClose={() => setOpen(false)}>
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
