import { gameNamed, games } from "../catalog";
import { Sheet } from "../kit";
import { t } from "../messages";
import { type Ask, isHost, type Room } from "../room/room";
import { Choice } from "../ui/Choice";
import { Emblem } from "../ui/Emblem";
import type { Configure, GameInfo } from "../wire.gen";
import "./Options.css";

interface Props {
  room: Room;
  ask: Ask;
  info: GameInfo;
  onClose(): void;
}

/** The game picker and the house rules. Everyone may look, and the host may change them. */
export function Options({ room, ask, info, onClose }: Props) {
  const { settings } = room;
  const game = gameNamed(settings.game);
  const change = (what: Omit<Configure, "type" | "id">) => ask({ type: "configure", ...what });

  return (
    <Sheet title={t("options.title")} onClose={onClose}>
      <fieldset class="options" disabled={!isHost(room)}>
        {!isHost(room) && <p>{t("options.hostOnly")}</p>}
        <Choice
          class="game-picker"
          question={t("options.game")}
          values={games}
          chosen={game}
          label={(each) => (
            <>
              <Emblem game={each} />
              {each.title()}
            </>
          )}
          onChoose={({ name }) => change({ game: name, options: {} })}
        />
        {info.options.map(({ key, choices, default: usual }) => (
          <Choice
            key={key}
            question={game.options[key]?.label() ?? key}
            values={choices}
            chosen={settings.options[key] ?? usual}
            label={(value) => game.options[key]?.choice(value) ?? value}
            onChoose={(value) => change({ options: { ...settings.options, [key]: value } })}
          />
        ))}
        <Choice
          question={t("options.pace")}
          values={["normal", "relaxed"] as const}
          chosen={settings.pace}
          label={(pace) => t(`options.pace.${pace}`)}
          onChoose={(pace) => change({ pace })}
        />
        <Choice
          question={t("options.clock")}
          values={[true, false]}
          chosen={settings.turn_clock}
          label={(on) => t(on ? "options.clock.on" : "options.clock.off")}
          onChoose={(on) => change({ turn_clock: on })}
        />
      </fieldset>
    </Sheet>
  );
}
