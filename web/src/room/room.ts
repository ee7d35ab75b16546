// What this screen knows of its room.

import type { EventLog, Player, Prompt } from "../game";
import type { RoomRequest } from "../net/connection";
import type { PromptInfo, Snapshot } from "../wire.gen";

type AsSent = Omit<Snapshot, "prompt" | "locked_ms" | "events" | "history">;

export interface Room extends AsSent, EventLog<unknown> {
  prompt: Prompt | null;
  lockedUntil: number | null;
}

/**
 * Asks something of the room, and resolves with whether it was accepted. A refusal is shown as a
 * toast, unless the caller takes it with `onRefused`.
 */
export type Ask = (request: RoomRequest, onRefused?: (why: string) => void) => Promise<boolean>;

/** The room after a snapshot that arrived at `now`. */
export function advance(before: Room | null, snapshot: Snapshot, now: number): Room {
  const { prompt, locked_ms, events: _, ...rest } = snapshot;
  return {
    ...rest,
    ...extendLog(before, snapshot),
    prompt: prompt && onLocalClock(prompt, now),
    lockedUntil: locked_ms === null ? null : now + locked_ms,
  };
}

function extendLog(before: Room | null, { round, events, history }: Snapshot): EventLog<unknown> {
  if (history) return { history, caughtUp: history.length };
  if (before?.round !== round) return { history: events, caughtUp: 0 };
  return { history: [...before.history, ...events], caughtUp: before.caughtUp };
}

function onLocalClock({ ms_left, ms_total, ...prompt }: PromptInfo, now: number): Prompt {
  return { ...prompt, deadline: ms_left === null ? null : now + ms_left, total: ms_total };
}

export function everyone(room: Room): Player[] {
  return [...room.players, ...room.waiting];
}

export function isHost(room: Room): boolean {
  return room.you !== null && room.you === room.host;
}

export function hostName(room: Room): string | undefined {
  return everyone(room).find(({ id }) => id === room.host)?.name;
}
