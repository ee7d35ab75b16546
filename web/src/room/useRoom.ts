import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../explain";
import { fetchRoom, isUnknownRoom } from "../net/api";
import { Connection } from "../net/connection";
import { toast } from "../ui/Toast";
import type { Snapshot } from "../wire.gen";
import { type Ask, advance, type Room } from "./room";
import { useReactions } from "./useReactions";

/**
 * Why someone is no longer in the room: they `left`, the host `removed` them, their seat `moved` to
 * another phone, their claim to one was `denied`, their token was `rejected`, or the room `closed`.
 */
export type Exit = "left" | "removed" | "moved" | "denied" | "rejected" | "closed";

/** Follows a room as the token's player, or as a watcher. `room` is `null` until it answers. */
export function useRoom(code: string, token: string | null, onExit: (exit: Exit) => void) {
  const [room, setRoom] = useState<Room | null>(null);
  const [online, setOnline] = useState(true);
  const [reactions, onReaction] = useReactions();
  const connection = useRef<Connection | null>(null);
  const leaving = useRef(false);

  useEffect(() => {
    let latest: Snapshot | null = null;
    const opened: Connection = new Connection(code, token, {
      onState(snapshot) {
        const previous = latest;
        latest = snapshot;
        if (token !== null && snapshot.you === null && snapshot.claiming === null) {
          opened.close();
          onExit(leaving.current ? "left" : whyOut(previous?.you ?? null, snapshot));
          return;
        }
        if (previous?.claiming && snapshot.you !== null) {
          opened.connect(); // So far this phone has heard only the public side of the game.
          return;
        }
        const now = performance.now();
        setRoom((before) => advance(before, snapshot, now, opened.clock));
        setOnline(true);
      },
      onReaction,
      onOffline() {
        setOnline(false);
        // A browser never says why a socket failed, so ask whether the room is still there.
        fetchRoom(code).catch((error) => isUnknownRoom(error) && onExit("closed"));
      },
      onRejected: () => onExit("rejected"),
    });
    connection.current = opened;
    return () => opened.close();
  }, [code, token]);

  const ask: Ask = async (request, onRefused = toast) => {
    if (request.type === "remove") leaving.current = request.player === room?.you;
    const refusal = await connection.current?.request(request);
    if (refusal) onRefused(explain(refusal));
    return refusal === null;
  };

  return { room, online, ask, reactions };
}

function whyOut(formerId: number | null, { players, waiting }: Snapshot): Exit {
  if (formerId === null) return "denied";
  const stillThere = [...players, ...waiting].some(({ id, left }) => id === formerId && !left);
  return stillThere ? "moved" : "removed";
}
