import { gameNamed } from "../catalog";
import type { OptionLabels } from "../game";
import { t } from "../messages";
import { everyone, type Room } from "../room/room";
import type { OptionInfo } from "../wire.gen";

/** An option that the game has no words for is shown as the server spells it. */
export function labelsOf(room: Room, { key }: OptionInfo): OptionLabels {
  return gameNamed(room.settings.game).options[key] ?? { label: () => key, choice: String };
}

export function chosenValue(room: Room, option: OptionInfo): string {
  return room.settings.options[option.key] ?? option.default;
}

/** A sentence, if the next game will not use the value that the host chose. */
export function overruling(room: Room, option: OptionInfo): string | null {
  const applied = room.next?.options?.[option.key];
  if (applied === undefined || applied === chosenValue(room, option)) return null;
  const { choice } = labelsOf(room, option);
  const cause = everyone(room).some(({ bot }) => bot) ? "bots" : "table";
  return t(`options.overruled.${cause}`, {
    applied: choice(applied),
    chosen: choice(chosenValue(room, option)),
  });
}
