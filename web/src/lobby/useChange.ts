import { useEffect, useState } from "preact/hooks";
import { explain } from "../explain";
import type { Options } from "../game";
import { fetchPreview } from "../net/api";
import type { Ask, Room } from "../room/room";
import type { GameInfo, Preview } from "../wire.gen";
import { setUp } from "./usePreview";

/** What every part of the options sheet works with. */
export interface Choosing {
  room: Room;
  ask: Ask;
  info: GameInfo;
  /** Of the options as they stand. */
  preview: Preview | null;
}

/** Changes the game's options, unless this table could not play the result. */
export function useChange({ room, ask, info, preview }: Choosing) {
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => setRefusal(null), [room.n]);

  async function change(options: Options) {
    setRefusal(null);
    // Options that already fail may take several steps to mend, so those steps go unchecked.
    const mending = Boolean(preview?.cannot_start);
    const next = mending ? null : await fetchPreview(setUp(room, info, options)).catch(() => null);
    if (next?.cannot_start) setRefusal(explain(next.cannot_start));
    else await ask({ type: "configure", options }, setRefusal);
  }

  return { refusal, change };
}
