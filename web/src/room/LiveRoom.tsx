import { gameNamed } from "../catalog";
import { Lobby } from "../lobby/Lobby";
import { t } from "../messages";
import { Loading } from "../ui/Loading";
import { Mishap } from "../ui/Trouble";
import { useLoaded } from "../ui/useLoaded";
import { usePalette } from "../ui/usePalette";
import type { Catalog, RoomSummary } from "../wire.gen";
import { Announcer } from "./Announcer";
import { Countdown } from "./Countdown";
import { Round } from "./Round";
import { TopBar } from "./TopBar";
import { type Exit, useRoom } from "./useRoom";
import "./LiveRoom.css";

interface Props {
  summary: RoomSummary;
  catalog: Catalog;
  /** `null` for a watcher. */
  token: string | null;
  onExit(exit: Exit): void;
}

/** Inside a room: the top bar, above the lobby or the game. */
export function LiveRoom({ summary, catalog, token, onExit }: Props) {
  const { room, online, ask } = useRoom(summary.room, token, onExit);
  const game = gameNamed(room?.settings.game ?? summary.game);
  const { value: screens, error } = useLoaded(game.name, async () => (await game.load()).default);
  usePalette(game.palette);

  if (error) return <Mishap text={t("trouble.unreachable")} />;
  if (!room) return <Loading />;
  return (
    <>
      <TopBar room={room} ask={ask} joinUrl={summary.join_url} screens={screens} />
      <div role="status">{!online && <p class="reconnecting">{t("room.reconnecting")}</p>}</div>
      {room.phase === "lobby" ? (
        <Lobby room={room} ask={ask} joinUrl={summary.join_url} catalog={catalog} />
      ) : room.countdownEnds !== null ? (
        <Countdown room={room} ends={room.countdownEnds} screens={screens} />
      ) : screens ? (
        <Round key={room.round} room={room} ask={ask} screens={screens} catalog={catalog} />
      ) : (
        <Loading />
      )}
      {screens && <Announcer key={room.round} room={room} screens={screens} />}
    </>
  );
}
