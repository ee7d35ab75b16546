import popcorn from "icon:noto/popcorn";
import { Button } from "../kit";
import { t } from "../messages";
import { Title } from "../ui/Title";
import { type Ask, isHost, playerName, type Room } from "./room";
import "./Paused.css";

/** Lies over the table. The top bar stays in reach, as a pause is a good time to read the rules. */
export function Paused({ room, ask }: { room: Room; ask: Ask }) {
  const name = playerName(room, room.host) ?? "";
  const why = room.paused === "empty" ? t("pause.empty") : t("pause.waiting", { name });
  return (
    <div class="page paused">
      <div class="welcome" role="status">
        <img src={popcorn} alt="" />
        <Title>{t("pause.title")}</Title>
        <p>{isHost(room) ? t("pause.yours") : why}</p>
      </div>
      {isHost(room) && (
        <Button tone="mint" size="large" onClick={() => ask({ type: "pause", paused: false })}>
          {t("pause.resume")}
        </Button>
      )}
    </div>
  );
}
