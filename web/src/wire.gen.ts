// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Exported =
  ClientMessage | ServerMessage | NewRoom | NewPlayer | Admission | RoomSummary | Catalog;
export type ClientMessage =
  | Hello
  | Ping
  | PlayMove
  | Wait
  | AddBot
  | Remove
  | Configure
  | Reorder
  | ChooseStarter
  | Start
  | OpenLobby;
export type ServerMessage = Snapshot | Ok | Refused | Pong;

/**
 * The first message. Without a token the socket is a watcher's.
 */
export interface Hello {
  type: "hello";
  token?: string | null;
}
/**
 * Browsers cannot see WebSocket pings, so a page checks its socket with this.
 */
export interface Ping {
  type: "ping";
  sent: number;
}
export interface PlayMove {
  type: "move";
  id: string;
  serial: number;
  move: string;
}
/**
 * Anyone asked, once in each window that allows it: keeps the window open a little longer.
 */
export interface Wait {
  type: "wait";
  id: string;
  serial: number;
}
/**
 * Host, between games.
 */
export interface AddBot {
  type: "add_bot";
  id: string;
  level: string;
}
/**
 * Between games: the host removes anyone, and anyone removes themselves.
 */
export interface Remove {
  type: "remove";
  id: string;
  player: number;
}
/**
 * Host, between games. What is left out stays; `options` replaces the game's options.
 */
export interface Configure {
  type: "configure";
  id: string;
  game?: string | null;
  options?: {
    [k: string]: string | number;
  } | null;
  pace?: ("normal" | "relaxed") | null;
  turn_clock?: boolean | null;
}
/**
 * Host, between games: every player's id, in the order of the seats.
 */
export interface Reorder {
  type: "reorder";
  id: string;
  players: number[];
}
/**
 * Host, between games: who starts the next game. `None` leaves it to the rules.
 */
export interface ChooseStarter {
  type: "starter";
  id: string;
  player: number | null;
}
/**
 * Host, between games. After a game it is the rematch.
 */
export interface Start {
  type: "start";
  id: string;
}
/**
 * Host, after a game: everyone goes back to the lobby.
 */
export interface OpenLobby {
  type: "lobby";
  id: string;
}
export interface Snapshot {
  type: "state";
  n: number;
  room: string;
  phase: "lobby" | "over" | "playing";
  round: number;
  you: number | null;
  seat: number | null;
  host: number | null;
  players: PlayerInfo[];
  waiting: PlayerInfo[];
  settings: Settings;
  cannot_start: Problem | null;
  next: NextGame | null;
  countdown: Countdown | null;
  prompt: PromptInfo | null;
  locked_ms: number | null;
  moves: string[];
  view: unknown;
  events: unknown[];
  winners: number[];
  history?: unknown[];
}
export interface PlayerInfo {
  id: number;
  seat: number | null;
  name: string;
  bot: boolean;
  level: string | null;
  connected: boolean;
}
export interface Settings {
  game: string;
  options: {
    [k: string]: string;
  };
  pace: "normal" | "relaxed";
  turn_clock: boolean;
}
/**
 * Why something was or would be refused.
 */
export interface Problem {
  code: string;
  reason: string;
  cause: string;
  values: {
    [k: string]: string | number;
  };
}
export interface NextGame {
  options: {
    [k: string]: string;
  } | null;
  starter: number | null;
  check_seats: boolean;
}
export interface Countdown {
  ms_left: number;
  ends_at: number;
}
export interface PromptInfo {
  kind: string;
  serial: number;
  asked: number[];
  ms_left: number | null;
  ms_total: number | null;
  waited: number[] | null;
}
export interface Ok {
  type: "ok";
  id: string;
  n: number;
}
export interface Refused {
  type: "refused";
  code: string;
  reason: string;
  cause: string;
  values: {
    [k: string]: string | number;
  };
  id: string | null;
}
export interface Pong {
  type: "pong";
  sent: number;
  now: number;
}
/**
 * The body of `POST /api/rooms`.
 */
export interface NewRoom {
  game: string;
  name: string;
  options?: {
    [k: string]: string | number;
  } | null;
}
/**
 * The body of `POST /api/rooms/CODE/players`.
 */
export interface NewPlayer {
  name: string;
}
/**
 * The answer to both.
 */
export interface Admission {
  room: string;
  token: string;
}
/**
 * The answer to `GET /api/rooms/CODE`.
 */
export interface RoomSummary {
  room: string;
  game: string;
  phase: "lobby" | "over" | "playing";
  names: string[];
  join_url: string;
}
/**
 * The answer to `GET /api/catalog`.
 */
export interface Catalog {
  games: GameInfo[];
  bot_levels: string[];
  max_name_length: number;
}
export interface GameInfo {
  name: string;
  min_seats: number;
  max_seats: number;
  options: OptionInfo[];
  winner_starts: boolean;
}
export interface OptionInfo {
  key: string;
  default: string;
  choices: string[];
}
