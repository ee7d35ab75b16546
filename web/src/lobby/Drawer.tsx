import type { ComponentChildren } from "preact";
import { Button } from "../kit";
import { t } from "../messages";
import { isHost } from "../room/room";
import type { OptionInfo } from "../wire.gen";
import { chosenValue, without } from "./optionValues";
import type { Choosing } from "./useChange";

interface Props extends Choosing {
  title: string;
  resetLabel: string;
  options: readonly OptionInfo[];
  children: ComponentChildren;
}

/** Options that wait one step further in, and a button that resets them. */
export function Drawer({ room, ask, title, resetLabel, options, children }: Props) {
  const count = options.filter((option) => chosenValue(room, option) !== option.default).length;
  return (
    <details class="options-drawer">
      <summary>
        {title} {count > 0 && <small>{t("options.changed", { count })}</small>}
      </summary>
      <div class="options">
        {children}
        {isHost(room) && (
          <Button
            tone="paper"
            size="small"
            aria-disabled={count === 0}
            onClick={() => count > 0 && ask({ type: "configure", options: without(room, options) })}
          >
            {resetLabel}
          </Button>
        )}
      </div>
    </details>
  );
}
