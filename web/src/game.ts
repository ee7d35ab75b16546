// The interface between the shell and a game's screens.

import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayerInfo } from "./wire.gen";

/** The default export of a game's `web/meta.ts`. Every visitor loads it, so it stays tiny. */
export interface GameMeta {
  title(): string;
  tagline(): string;
  /** The game's emblem: a character and its prop. */
  icons: readonly [main: string, prop: string];
  palette: Palette;
  /** Plain words for the options that the server lists, by key. */
  options: Record<string, OptionLabels>;
}

/** Set as `--backdrop`, `--glow` and `--accent` while the game is chosen. */
export interface Palette {
  /** The page's edge. `--paper` text must be readable on it. */
  backdrop: string;
  /** The page's centre. `--paper` text must be readable on it too. */
  glow: string;
  /** Bright, under `--ink` text. */
  accent: string;
}

export interface OptionLabels {
  label(): string;
  choice(value: string): string;
  /** A line under the control, such as what the chosen value means. */
  hint?(value: string): string;
  /** A picture beside the label. */
  icon?: string;
  /** Few tables change it, so it waits one step further in. */
  advanced?: boolean;
}

/** The default export of a game's `web/index.ts`, loaded once the game is chosen. */
export interface GameModule<View, Event> {
  /** Fills a size container below the top bar. It is mounted anew for each game played. */
  Table: ComponentType<TableProps<View, Event>>;
  /** The body of the rules sheet. */
  Rules: ComponentType;
  /** What to know before the start, shown under the countdown of a game that has one. */
  Briefing?: ComponentType<BriefingProps>;
  /** A sentence for the history and for screen readers, or `null` for none. */
  describe(event: Event, nameOf: (seat: number) => string): string | null;
}

export interface BriefingProps {
  /** Every option, as it applies to this game. */
  options: Record<string, string>;
}

export interface Player extends PlayerInfo {
  /** Which animal `Avatar` draws. No two in a room have the same. */
  look: number;
}

export interface Prompt {
  kind: string;
  serial: number;
  asked: readonly number[];
  /** When the clock runs out, on `performance.now()`; `null` if there is no clock. */
  deadline: number | null;
  /** The clock's whole length in milliseconds; `null` if there is no clock. */
  total: number | null;
  /** The seats that have used their `wait`; `null` if this prompt allows none. */
  waited: readonly number[] | null;
}

export interface EventLog<Event> {
  /** Every event of this game so far, oldest first. */
  history: readonly Event[];
  /** How many of them are old news, caught up on after a reload or a reconnection. */
  caughtUp: number;
}

export interface TableProps<View, Event> extends EventLog<Event> {
  view: View;
  /** `null` for a watcher. */
  seat: number | null;
  /** In seat order: seat 1 is `players[0]`. */
  players: readonly Player[];
  /** `null` once the game is over. */
  prompt: Prompt | null;
  moves: readonly string[];
  /** When this seat's lockout from a race ends, on `performance.now()`; `null` if it has none. */
  lockedUntil: number | null;
  /** Answers the prompt on screen. If the move is refused the shell says why, unless `quiet`. */
  play(move: string, how?: { quiet?: boolean }): Promise<boolean>;
  /** Keeps the window on screen open a little longer. See `Prompt.waited`. */
  wait(): Promise<boolean>;
  /** While a table says that it is staging a moment, the game-over screen waits. */
  setStaging(staging: boolean): void;
}

/**
 * Calls `onEvents` once with each batch of events that happened live, never with old news.
 * The DOM already shows the view that they led to, and has not been painted yet.
 */
export function useEvents<Event>(
  { history, caughtUp }: EventLog<Event>,
  onEvents: (events: readonly Event[]) => void,
): void {
  const delivered = useRef(0);
  useLayoutEffect(() => {
    const fresh = history.slice(Math.max(delivered.current, caughtUp));
    delivered.current = history.length;
    if (fresh.length > 0) onEvents(fresh);
  });
}
