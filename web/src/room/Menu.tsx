import { Button, Sheet } from "../kit";
import { t } from "../messages";
import { navigate, paths } from "../route";
import type { Ask, Room } from "./room";

interface Props {
  room: Room;
  ask: Ask;
  onOpen(sheet: "history" | "credits"): void;
  onClose(): void;
}

export function Menu({ room, ask, onOpen, onClose }: Props) {
  const { you, phase } = room;
  return (
    <Sheet title={t("menu.title")} onClose={onClose}>
      <div class="column">
        {you === null && (
          <Button tone="mint" onClick={() => navigate(paths.room(room.room))}>
            {t("menu.join")}
          </Button>
        )}
        {phase !== "lobby" && (
          <Button tone="sky" onClick={() => onOpen("history")}>
            {t("history.title")}
          </Button>
        )}
        <Button tone="paper" onClick={() => onOpen("credits")}>
          {t("credits.title")}
        </Button>
        {you !== null && phase !== "playing" ? (
          <Button tone="tomato" onClick={() => ask({ type: "remove", player: you })}>
            {t("menu.leave")}
          </Button>
        ) : (
          <Button tone="paper" onClick={() => navigate(paths.start)}>
            {t("toStart")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
