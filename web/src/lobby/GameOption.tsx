import { useEffect, useState } from "preact/hooks";
import { Complaint } from "../entry/Complaint";
import { type Ask, isHost, type Room } from "../room/room";
import { Choice } from "../ui/Choice";
import { Stepper } from "../ui/Stepper";
import type { OptionInfo } from "../wire.gen";
import { chosenValue, labelsOf, overruling } from "./optionValues";

/** Any more numbers than this do not fit in a row of keys. */
const MOST_KEYS = 3;

/** One of a game's own options, with whatever there is to say about its value. */
export function GameOption({ room, ask, option }: { room: Room; ask: Ask; option: OptionInfo }) {
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => setRefusal(null), [room.n]);

  const { label, choice, hint, icon } = labelsOf(room, option);
  const chosen = chosenValue(room, option);
  const numbers = option.choices.filter((value) => /^\d+$/.test(value));
  const Control = numbers.length > MOST_KEYS ? Stepper : Choice;

  function choose(value: string) {
    setRefusal(null);
    ask(
      { type: "configure", options: { ...room.settings.options, [option.key]: value } },
      setRefusal,
    );
  }

  return (
    <div class="option">
      <Control
        question={label()}
        icon={icon}
        values={option.choices}
        chosen={chosen}
        disabled={!isHost(room)}
        label={choice}
        onChoose={choose}
      />
      {hint && <p class="option-hint">{hint(chosen)}</p>}
      <p class="notice">{overruling(room, option)}</p>
      <Complaint text={refusal} />
    </div>
  );
}
