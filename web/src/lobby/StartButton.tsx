import { explain } from "../explain";
import { Button } from "../kit";
import { t } from "../messages";
import { type Ask, hostName, isHost, type Room } from "../room/room";
import "./StartButton.css";

/** The host's button, with the reason if it would not work. Everyone else sees who has it. */
export function StartButton({ room, ask, label }: { room: Room; ask: Ask; label: string }) {
  if (!isHost(room)) {
    const name = hostName(room);
    return (
      <p class="start-waiting">
        {name === undefined ? t("lobby.noHost") : t("lobby.waiting", { name })}
      </p>
    );
  }

  const obstacle = room.cannot_start;
  return (
    <div class="start">
      <p id="start-obstacle" role="status">
        {obstacle && explain(obstacle)}
      </p>
      <Button
        tone="mint"
        size="large"
        aria-disabled={obstacle !== null}
        aria-describedby="start-obstacle"
        onClick={() => obstacle === null && ask({ type: "start" })}
      >
        {label}
      </Button>
    </div>
  );
}
