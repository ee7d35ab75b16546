import type { AnyGameModule } from "../catalog";
import { Sheet } from "../kit";
import { t } from "../messages";
import type { Room } from "./room";
import { tell } from "./story";
import "./History.css";

interface Props {
  room: Room;
  screens: AnyGameModule;
  onClose(): void;
}

/** The game so far, latest first. */
export function History({ room, screens, onClose }: Props) {
  const lines = tell(room.history, room, screens).map((text, index) => <li key={index}>{text}</li>);
  return (
    <Sheet title={t("history.title")} onClose={onClose}>
      <ol class="history" reversed>
        {lines.reverse()}
      </ol>
    </Sheet>
  );
}
