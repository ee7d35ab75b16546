import { useEffect, useState } from "preact/hooks";
import { type AnyGameModule, gameNamed } from "../catalog";
import { t } from "../messages";
import { Title } from "../ui/Title";
import type { Catalog } from "../wire.gen";
import { GameOver } from "./GameOver";
import type { Ask, Room } from "./room";
import "./Round.css";

/** How long the last move stays on the table, once the table has finished staging it. */
const LAST_LOOK_MS = 700;

interface Props {
  room: Room;
  ask: Ask;
  screens: AnyGameModule;
  catalog: Catalog;
}

/** One game, from the deal to the winner. */
export function Round({ room, ask, screens: { Table }, catalog }: Props) {
  const over = room.phase === "over";
  const [staging, setStaging] = useState(false);
  const [celebrating, setCelebrating] = useState(over);

  useEffect(() => {
    if (!over || staging) return undefined;
    const timer = setTimeout(() => setCelebrating(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [over, staging]);

  if (celebrating) return <GameOver room={room} ask={ask} catalog={catalog} />;

  const { prompt } = room;
  const play = async (move: string, { quiet = false } = {}) =>
    prompt !== null &&
    ask({ type: "move", serial: prompt.serial, move }, quiet ? () => {} : undefined);
  const wait = async () => prompt !== null && ask({ type: "wait", serial: prompt.serial });
  return (
    <>
      {room.you !== null && room.seat === null && (
        <p class="late-notice" role="status">
          {t("room.late")}
        </p>
      )}
      <main class="round" aria-label={t("room.table")}>
        <Title class="visually-hidden">{gameNamed(room.settings.game).title()}</Title>
        <Table
          view={room.view}
          seat={room.seat}
          players={room.players}
          prompt={prompt}
          moves={room.moves}
          lockedUntil={room.lockedUntil}
          play={play}
          wait={wait}
          history={room.history}
          caughtUp={room.caughtUp}
          setStaging={setStaging}
        />
      </main>
    </>
  );
}
