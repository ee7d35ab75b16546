import { useLayoutEffect, useState } from "preact/hooks";
import { type AnyGameModule, gameNamed } from "../catalog";
import { Button, Sheet } from "../kit";
import { Invitation } from "../lobby/Invitation";
import { t } from "../messages";
import { Credits } from "../ui/Credits";
import { LanguageSheet } from "../ui/LanguageSheet";
import type { GameInfo } from "../wire.gen";
import { History } from "./History";
import { HostPanel } from "./HostPanel";
import { Menu, type MenuSheet } from "./Menu";
import { ReactionTray } from "./ReactionTray";
import { type Ask, isHost, type Room } from "./room";
import "./TopBar.css";

interface Props {
  room: Room;
  ask: Ask;
  joinUrl: string;
  /** Missing until the game's code has loaded. */
  screens: AnyGameModule | undefined;
  info: GameInfo;
  onPractise(): void;
}

type Opened = "invitation" | "reactions" | "rules" | "menu" | MenuSheet;

export function TopBar({ room, ask, joinUrl, screens, info, onPractise }: Props) {
  const [open, setOpen] = useState<Opened | null>(null);
  const close = () => setOpen(null);
  useLayoutEffect(close, [room.round]); // Nobody should miss the deal behind a sheet.
  const reacting = open === "reactions";

  function practise() {
    close();
    onPractise();
  }

  return (
    <header class="top-bar">
      {!reacting && (
        <button type="button" class="top-bar-room" onClick={() => setOpen("invitation")}>
          <span>
            {t("room.label")} <b>{room.room}</b>
          </span>
        </button>
      )}
      {room.you !== null && (
        <ReactionTray
          ask={ask}
          open={reacting}
          setOpen={(on) => setOpen(on ? "reactions" : null)}
        />
      )}
      {!reacting && (
        <>
          <button type="button" onClick={() => setOpen("rules")}>
            <span>{t("room.rules")}</span>
          </button>
          <button type="button" onClick={() => setOpen("menu")}>
            <span>{t("menu.title")}</span>
          </button>
        </>
      )}

      {open === "invitation" && (
        <Sheet title={t("invite.title")} onClose={close}>
          <Invitation code={room.room} joinUrl={joinUrl} />
        </Sheet>
      )}
      {open === "rules" && screens && (
        <Sheet title={gameNamed(room.settings.game).title()} onClose={close}>
          {room.phase !== "playing" && (
            <Button tone="sun" class="rules-practice" onClick={practise}>
              {t("practice.open")}
            </Button>
          )}
          <screens.Rules />
        </Sheet>
      )}
      {open === "menu" && <Menu room={room} ask={ask} onOpen={setOpen} onClose={close} />}
      {open === "history" && screens && <History room={room} screens={screens} onClose={close} />}
      {open === "hosting" && isHost(room) && (
        <HostPanel room={room} ask={ask} info={info} onClose={close} />
      )}
      {open === "language" && <LanguageSheet onClose={close} />}
      {open === "credits" && <Credits onClose={close} />}
    </header>
  );
}
