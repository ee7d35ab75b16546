import { useLayoutEffect, useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { PracticePage } from "../lazyScreens";
import { Lobby } from "../lobby/Lobby";
import { t } from "../messages";
import { Loading } from "../ui/Loading";
import { Mishap } from "../ui/Trouble";
import { useLoaded } from "../ui/useLoaded";
import { usePalette } from "../ui/usePalette";
import type { Catalog, RoomSummary } from "../wire.gen";
import { Announcer } from "./Announcer";
import { Banners } from "./Banners";
import { Claiming } from "./Claiming";
import { Countdown } from "./Countdown";
import { Reactions } from "./Reactions";
import { Round } from "./Round";
import { TopBar } from "./TopBar";
import { useHostNotice } from "./useNudges";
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
  const { room, online, ask, reactions } = useRoom(summary.room, token, onExit);
  const game = gameNamed(room?.settings.game ?? summary.game);
  const { value: screens, error } = useLoaded(game.name, async () => (await game.load()).default);
  usePalette(game.palette);
  useHostNotice(room);

  const [practising, setPractising] = useState(false);
  const practise = () => setPractising(true);
  const stopPractising = () => setPractising(false);
  useLayoutEffect(stopPractising, [room?.round, game]); // The real game comes first.

  if (error) return <Mishap text={t("trouble.unreachable")} />;
  if (!room) return <Loading />;
  if (room.claiming !== null) return <Claiming room={room} onCancel={() => onExit("left")} />;

  const info = catalog.games.find(({ name }) => name === game.name);
  if (!info) throw new Error(`The server's catalogue has no ${game.name}`);
  return (
    <>
      <TopBar
        room={room}
        ask={ask}
        joinUrl={summary.join_url}
        screens={screens}
        info={info}
        onPractise={practise}
      />
      <Banners room={room} ask={ask} />
      <div role="status">{!online && <p class="reconnecting">{t("room.reconnecting")}</p>}</div>
      {practising ? (
        <PracticePage game={game.name} onDone={stopPractising} />
      ) : room.phase === "lobby" ? (
        <Lobby
          room={room}
          ask={ask}
          joinUrl={summary.join_url}
          catalog={catalog}
          info={info}
          onPractise={practise}
        />
      ) : room.countdownEnds !== null ? (
        <Countdown room={room} ends={room.countdownEnds} screens={screens} />
      ) : screens ? (
        <Round key={room.round} room={room} ask={ask} screens={screens} />
      ) : (
        <Loading />
      )}
      <Reactions room={room} reactions={reactions} />
      {screens && <Announcer key={room.round} room={room} screens={screens} />}
    </>
  );
}
