import { Button, Sheet } from "../kit";
import { t } from "../messages";
import { type Ask, isHost, type Room } from "../room/room";
import type { GameInfo, OptionInfo } from "../wire.gen";
import { Clocks } from "./Clocks";
import { GameOption } from "./GameOption";
import { chosenValue, labelsOf } from "./optionValues";
import "./Options.css";

interface Props {
  room: Room;
  ask: Ask;
  info: GameInfo;
  onClose(): void;
}

/** The house rules. Everyone may look, and the host may change them. */
export function Options({ room, ask, info, onClose }: Props) {
  const locked = !isHost(room);
  const advanced = info.options.filter((option) => labelsOf(room, option).advanced);
  const plain = info.options.filter((option) => !advanced.includes(option));

  return (
    <Sheet title={t("options.title")} onClose={onClose}>
      <div class="options">
        {locked && <p>{t("options.hostOnly")}</p>}
        {plain.map((option) => (
          <GameOption key={option.key} room={room} ask={ask} option={option} />
        ))}
        <Clocks room={room} ask={ask} info={info} />
        {advanced.length > 0 && <Advanced room={room} ask={ask} options={advanced} />}
      </div>
    </Sheet>
  );
}

function Advanced({ room, ask, options }: { room: Room; ask: Ask; options: OptionInfo[] }) {
  const count = options.filter((option) => chosenValue(room, option) !== option.default).length;

  function reset() {
    const kept = { ...room.settings.options };
    for (const { key } of options) delete kept[key];
    ask({ type: "configure", options: kept });
  }

  return (
    <details class="options-advanced">
      <summary>
        {t("options.advanced")} {count > 0 && <small>{t("options.changed", { count })}</small>}
      </summary>
      <div class="options">
        {options.map((option) => (
          <GameOption key={option.key} room={room} ask={ask} option={option} />
        ))}
        {isHost(room) && (
          <Button
            tone="paper"
            size="small"
            aria-disabled={count === 0}
            onClick={() => count > 0 && reset()}
          >
            {t("options.reset")}
          </Button>
        )}
      </div>
    </details>
  );
}
