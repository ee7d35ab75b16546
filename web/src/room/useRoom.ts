import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../explain";
import { fetchRoom, isUnknownRoom } from "../net/api";
import { Connection } from "../net/connection";
import { toast } from "../ui/Toast";
import { type Ask, advance, type Room } from "./room";
import { useReactions } from "./useReactions";

/** Why someone is no longer in the room: by their own wish, by the host's, or by neither. */
export type Exit = "left" | "removed" | "rejected" | "closed";

/** Follows a room as the token's player, or as a watcher. `room` is `null` until it answers. */
export function useRoom(code: string, token: string | null, onExit: (exit: Exit) => void) {
  const [room, setRoom] = useState<Room | null>(null);
  const [online, setOnline] = useState(true);
  const [reactions, onReaction] = useReactions();
  const connection = useRef<Connection | null>(null);
  const leaving = useRef(false);

  useEffect(() => {
    const opened: Connection = new Connection(code, token, {
      onState(snapshot) {
        if (token !== null && snapshot.you === null) {
          onExit(leaving.current ? "left" : "removed");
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
    leaving.current = request.type === "remove" && request.player === room?.you;
    const refusal = await connection.current?.request(request);
    if (refusal) onRefused(explain(refusal));
    return refusal === null;
  };

  return { room, online, ask, reactions };
}
