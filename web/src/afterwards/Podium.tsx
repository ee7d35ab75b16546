import crown from "icon:noto/crown";
import { Avatar, formatList } from "../kit";
import type { Room } from "../room/room";
import { Title } from "../ui/Title";
import { t } from "./messages";
import "./Podium.css";

export function Podium({ room }: { room: Room }) {
  const won = (seat: number | null) => seat !== null && room.winners.includes(seat);
  const winners = room.players.filter(({ seat }) => won(seat));
  const names = formatList(winners.map(({ name }) => name));
  return (
    <div class="podium">
      <div class="podium-winners">
        {winners.map((player) => (
          <span key={player.id} class="podium-winner">
            <Avatar player={player} />
            <img src={crown} alt="" />
          </span>
        ))}
      </div>
      <Title>{won(room.seat) ? t("youWin") : t("wins", { count: winners.length, names })}</Title>
    </div>
  );
}
