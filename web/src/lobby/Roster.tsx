import robot from "icon:noto/robot";
import { useState } from "preact/hooks";
import type { Player } from "../game";
import { Avatar, Button, classes, Name } from "../kit";
import { t } from "../messages";
import { type Ask, everyone, isHost, type Room } from "../room/room";
import { Choice } from "../ui/Choice";
import type { GameInfo } from "../wire.gen";
import { SeatOrder } from "./SeatOrder";
import { Starter } from "./Starter";
import "./Roster.css";

const SEATS_IN_A_ROW = 5;

interface Props {
  room: Room;
  ask: Ask;
  info: GameInfo;
  levels: readonly string[];
}

export function Roster({ room, ask, info, levels }: Props) {
  const [level, setLevel] = useState("normal");
  const [ordering, setOrdering] = useState(false);
  const seats = info.max_seats;
  const players = everyone(room);
  const free = Math.max(0, seats - players.length);
  const restOfRow = (SEATS_IN_A_ROW - (players.length % SEATS_IN_A_ROW)) % SEATS_IN_A_ROW;

  return (
    <section class="roster">
      <div class="roster-head">
        <h2>
          {t("lobby.whoIsIn")}{" "}
          <span class="roster-count">{t("lobby.seats", { taken: players.length, seats })}</span>
        </h2>
        {isHost(room) && players.length > 1 && (
          <Button tone="paper" size="small" onClick={() => setOrdering(true)}>
            {t("seats.title")}
          </Button>
        )}
      </div>
      <ul aria-label={t("lobby.players")} style={{ "--columns": SEATS_IN_A_ROW }}>
        {players.map((player) => (
          <Seat key={player.id} player={player} room={room} ask={ask} />
        ))}
        {Array.from({ length: Math.min(free, restOfRow) }, (_, place) => (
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
      <Starter room={room} ask={ask} info={info} />
      {ordering && <SeatOrder room={room} ask={ask} onClose={() => setOrdering(false)} />}
    </section>
  );
}

function Seat({ player, room, ask }: { player: Player; room: Room; ask: Ask }) {
  const isYou = player.id === room.you;
  const tags = [
    isYou && t("lobby.you"),
    player.id === room.host && t("lobby.host"),
    player.level !== null && levelName(player.level),
    !player.connected && t("away"),
  ];
  return (
    <li class={classes("roster-seat", isYou && "roster-you")}>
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
