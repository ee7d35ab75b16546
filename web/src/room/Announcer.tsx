import { useEffect, useRef, useState } from "preact/hooks";
import type { AnyGameModule } from "../catalog";
import { useEvents } from "../game";
import { t } from "../messages";
import { everyone, type Room } from "./room";
import { tell } from "./story";

/** Enough that a screen reader which has fallen behind still finds what it had queued. */
const LINES_KEPT = 12;

/** Tells a screen reader who comes in and what happens at the table. */
export function Announcer({ room, screens }: { room: Room; screens: AnyGameModule }) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const spoken = useRef(0);
  const greeted = useRef(new Set(everyone(room).map(({ id }) => id)));

  function say(sentences: string[]) {
    const fresh = sentences.map((text) => ({ id: spoken.current++, text }));
    setLines((earlier) => [...earlier, ...fresh].slice(-LINES_KEPT));
  }

  useEvents(room, (events) => say(tell(events, room, screens)));
  useEffect(() => {
    for (const { id, name } of everyone(room)) {
      if (!greeted.current.has(id)) say([t("room.joined", { name })]);
      greeted.current.add(id);
    }
  }, [room]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
