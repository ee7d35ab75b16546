import { t } from "../messages";
import type { Ask, Room } from "../room/room";
import { Title } from "../ui/Title";
import type { Catalog } from "../wire.gen";
import { GameBox } from "./GameBox";
import { Invitation } from "./Invitation";
import { Roster } from "./Roster";
import { StartButton } from "./StartButton";
import "./Lobby.css";

interface Props {
  room: Room;
  ask: Ask;
  joinUrl: string;
  catalog: Catalog;
}

export function Lobby({ room, ask, joinUrl, catalog }: Props) {
  const game = catalog.games.find(({ name }) => name === room.settings.game);
  if (!game) throw new Error(`The server's catalogue has no ${room.settings.game}`);
  return (
    <main class="lobby">
      <Title class="visually-hidden">{t("lobby.title")}</Title>
      <div class="lobby-scroll">
        <div class="lobby-parts">
          <Invitation code={room.room} joinUrl={joinUrl} />
          <GameBox room={room} ask={ask} catalog={catalog} info={game} />
          <Roster room={room} ask={ask} info={game} levels={catalog.bot_levels} />
        </div>
      </div>
      <div class="lobby-footer">
        <StartButton room={room} ask={ask} label={t("lobby.start")} />
      </div>
    </main>
  );
}
