// The two ways to open a room. Each returns its code.

import type { Game } from "../catalog";
import { t } from "../messages";
import { createRoom, Refusal } from "../net/api";
import { Connection, type RoomRequest } from "../net/connection";
import { savedName, savedToken } from "../storage";

const BOT_GAME: RoomRequest[] = [
  { type: "add_bot", level: "normal" },
  { type: "add_bot", level: "easy" },
  { type: "add_bot", level: "normal" },
  { type: "start" },
];

export async function openRoom(game: Game, name: string): Promise<string> {
  const { room, token } = await createRoom({ game: game.name, name });
  savedToken(room).set(token);
  return room;
}

export async function openBotGame(game: Game): Promise<string> {
  await game.load(); // A countdown does not wait for a download.
  const code = await openRoom(game, savedName.get() ?? t("start.defaultName"));
  const ignore = () => {};
  const listener = { onState: () => {}, onOffline: ignore, onRejected: ignore };
  const connection = new Connection(code, savedToken(code).get(), listener);
  try {
    for (const request of BOT_GAME) {
      const refusal = await connection.request(request);
      if (refusal) throw new Refusal(refusal);
    }
  } finally {
    connection.close();
  }
  return code;
}
