import { useLayoutEffect, useState } from "preact/hooks";
import { type AnyGameModule, gameNamed } from "../catalog";
import { Sheet } from "../kit";
import { Invitation } from "../lobby/Invitation";
import { t } from "../messages";
import { Credits } from "../ui/Credits";
import { History } from "./History";
import { Menu } from "./Menu";
import type { Ask, Room } from "./room";
import "./TopBar.css";

interface Props {
  room: Room;
  ask: Ask;
  joinUrl: string;
  /** Missing until the game's code has loaded. */
  screens: AnyGameModule | undefined;
}

type SheetName = "invitation" | "rules" | "menu" | "history" | "credits";

export function TopBar({ room, ask, joinUrl, screens }: Props) {
  const [open, setOpen] = useState<SheetName | null>(null);
  const close = () => setOpen(null);
  useLayoutEffect(close, [room.round]); // Nobody should miss the deal behind a sheet.

  return (
    <header class="top-bar">
      <button type="button" class="top-bar-room" onClick={() => setOpen("invitation")}>
        <span>
          {t("room.label")} <b>{room.room}</b>
        </span>
      </button>
      <button type="button" onClick={() => setOpen("rules")}>
        <span>{t("room.rules")}</span>
      </button>
      <button type="button" onClick={() => setOpen("menu")}>
        <span>{t("menu.title")}</span>
      </button>

      {open === "invitation" && (
        <Sheet title={t("invite.title")} onClose={close}>
          <Invitation code={room.room} joinUrl={joinUrl} />
        </Sheet>
      )}
      {open === "rules" && screens && (
        <Sheet title={gameNamed(room.settings.game).title()} onClose={close}>
          <screens.Rules />
        </Sheet>
      )}
      {open === "menu" && <Menu room={room} ask={ask} onOpen={setOpen} onClose={close} />}
      {open === "history" && screens && <History room={room} screens={screens} onClose={close} />}
      {open === "credits" && <Credits onClose={close} />}
    </header>
  );
}
