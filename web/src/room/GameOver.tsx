import crown from "icon:noto/crown";
import { Avatar, Button, formatList, Name } from "../kit";
import { StartButton } from "../lobby/StartButton";
import { StarterNote } from "../lobby/Starter";
import { t } from "../messages";
import { roomUrl } from "../net/api";
import { Title } from "../ui/Title";
import type { Catalog } from "../wire.gen";
import { AnotherGame } from "./AnotherGame";
import { Confetti } from "./Confetti";
import { type Ask, isHost, type Room } from "./room";
import "./GameOver.css";

export function GameOver({ room, ask, catalog }: { room: Room; ask: Ask; catalog: Catalog }) {
  const won = (seat: number | null) => seat !== null && room.winners.includes(seat);
  const winners = room.players.filter(({ seat }) => won(seat));
  const others = room.players.filter(({ seat }) => !won(seat));
  const names = formatList(winners.map(({ name }) => name));

  return (
    <main class="page">
      <div class="game-over">
        <div class="podium">
          <div class="podium-winners">
            {winners.map((player) => (
              <span key={player.id} class="podium-winner">
                <Avatar player={player} />
                <img src={crown} alt="" />
              </span>
            ))}
          </div>
          <Title>
            {won(room.seat) ? t("over.youWin") : t("over.wins", { count: winners.length, names })}
          </Title>
          <ul class="podium-others" aria-label={t("over.others")}>
            {others.map((player) => (
              <li key={player.id}>
                <Avatar player={player} />
                <Name player={player} />
              </li>
            ))}
          </ul>
        </div>
        <div class="column">
          <StarterNote room={room} />
          <StartButton room={room} ask={ask} label={t("over.rematch")} />
          {isHost(room) && (
            <div class="game-over-ways">
              <AnotherGame room={room} ask={ask} catalog={catalog} />
              <Button tone="paper" size="small" onClick={() => ask({ type: "lobby" })}>
                {t("over.lobby")}
              </Button>
            </div>
          )}
          <a
            class="link"
            href={roomUrl(room.room, "/record")}
            download={`${room.settings.game}-${room.room}-${room.round}.txt`}
          >
            {t("over.record")}
          </a>
        </div>
      </div>
      <Confetti />
    </main>
  );
}
