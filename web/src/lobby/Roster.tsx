import robot from "icon:noto/robot";
import { useState } from "preact/hooks";
import type { Player } from "../game";
import { Avatar, Button, classes, Name } from "../kit";
import { t } from "../messages";
import { type Ask, everyone, isHost, type Room } from "../room/room";
import { Choice } from "../ui/Choice";
import "./Roster.css";

interface Props {
  room: Room;
  ask: Ask;
  /** The most that the chosen game has room for. */
  seats: number;
  levels: readonly string[];
}

export function Roster({ room, ask, seats, levels }: Props) {
  const [level, setLevel] = useState("normal");
  const players = everyone(room);
  const free = Math.max(0, seats - players.length);

  return (
    <section class="roster">
      <h2>
        {t("lobby.whoIsIn")}{" "}
        <span class="roster-count">{t("lobby.seats", { taken: players.length, seats })}</span>
      </h2>
      <ul aria-label={t("lobby.players")}>
        {players.map((player) => (
          <Seat key={player.id} player={player} room={room} ask={ask} />
        ))}
        {Array.from({ length: free }, (_, place) => (
          <li key={`free ${place}`} class="roster-free" aria-hidden="true" />
        ))}
      </ul>
      {isHost(room) && (
        <div class="roster-bots">
          <Button
            tone="sky"
            size="small"
            aria-disabled={free === 0}
            onClick={() => free > 0 && ask({ type: "add_bot", level })}
          >
            <img src={robot} alt="" />
            {t("lobby.addBot")}
          </Button>
          <Choice
            question={t("lobby.botLevel")}
            values={levels}
            chosen={level}
            label={levelName}
            onChoose={setLevel}
          />
        </div>
      )}
    </section>
  );
}

function Seat({ player, room, ask }: { player: Player; room: Room; ask: Ask }) {
  const isYou = player.id === room.you;
  const away = !player.bot && !player.connected;
  const tags = [
    isYou && t("lobby.you"),
    player.id === room.host && t("lobby.host"),
    player.level !== null && levelName(player.level),
    away && t("lobby.away"),
  ];
  return (
    <li class={classes("roster-seat", isYou && "roster-you", away && "roster-away")}>
      <Avatar player={player} />
      <Name player={player} />
      <small>{tags.filter(Boolean).join(" · ")}</small>
      {isHost(room) && !isYou && (
        <button
          type="button"
          aria-label={t("lobby.remove", { name: player.name })}
          onClick={() => ask({ type: "remove", player: player.id })}
        >
          <span class="cross" />
        </button>
      )}
    </li>
  );
}

function levelName(level: string): string {
  const known = level === "random" || level === "easy" || level === "normal" || level === "hard";
  return known ? t(`level.${level}`) : level;
}
