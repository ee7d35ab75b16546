// The server lists a game's options only until it starts, and the briefing comes after that.

import type { Snapshot } from "../wire.gen";
import type { Room } from "./room";

let latest: Snapshot | null = null;

export function noteOptions(snapshot: Snapshot): void {
  if (snapshot.next) latest = snapshot;
}

/** Every option of the running game; `null` if this page was not there before it started. */
export function agreedOptions({ room, round, settings }: Room): Record<string, string> | null {
  const current =
    latest?.room === room && latest.round + 1 === round && latest.settings.game === settings.game;
  return (current && latest?.next?.options) || null;
}
