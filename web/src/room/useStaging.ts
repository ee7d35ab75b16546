import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "./room";

/** How long the last move stays on the table, once the table has finished staging it. */
const LAST_LOOK_MS = 700;

/** Keeps the page around a table from giving away how a staged moment ends. */
export function useStaging(room: Room) {
  const over = room.phase === "over";
  const [staging, rememberStaging] = useState(false);
  const [revealed, setRevealed] = useState(room);
  const [celebrating, setCelebrating] = useState(over);
  // A table starts to stage in its own layout effect, which is too late for this render's state.
  const stagingNow = useRef(false);
  const setStaging = useCallback((next: boolean) => {
    stagingNow.current = next;
    rememberStaging(next);
  }, []);

  useLayoutEffect(() => {
    if (!stagingNow.current) setRevealed(room);
  }, [room, staging]);

  useEffect(() => {
    if (!over || staging) return undefined;
    const timer = setTimeout(() => setCelebrating(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [over, staging]);

  return {
    staging,
    setStaging,
    /** The room as it was before the moment on stage, or else as it is. */
    revealed,
    /** The game is over, and everyone has seen how it ended. */
    celebrating,
  };
}
