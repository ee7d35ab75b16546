import { t } from "../messages";
import { type Ask, isHost, type Room } from "../room/room";
import { Choice } from "../ui/Choice";
import type { GameInfo } from "../wire.gen";

/** The settings that the host may change even during a game. */
export function Clocks({ room, ask, info }: { room: Room; ask: Ask; info: GameInfo }) {
  const { settings } = room;
  const locked = !isHost(room);
  return (
    <>
      <Choice
        question={t("options.pace")}
        values={["normal", "relaxed"] as const}
        chosen={settings.pace}
        disabled={locked}
        label={(pace) => t(`options.pace.${pace}`)}
        onChoose={(pace) => ask({ type: "configure", pace })}
      />
      {info.has_turns && (
        <Choice
          question={t("options.clock")}
          values={[true, false]}
          chosen={settings.turn_clock}
          disabled={locked}
          label={(on) => t(on ? "options.clock.on" : "options.clock.off")}
          onChoose={(on) => ask({ type: "configure", turn_clock: on })}
        />
      )}
    </>
  );
}
