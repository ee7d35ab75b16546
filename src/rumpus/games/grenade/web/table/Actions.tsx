import { Button, classes } from "#shell/kit";
import type { GrenadeProps } from "../props";
import { buttonsFor } from "./buttons";
import type { Choices } from "./useChoices";
import "./Actions.css";

export function Actions(props: GrenadeProps & { choices: Choices }) {
  // Keyed by place, so that the focus stays put when a button changes its job.
  return (
    <div class={classes("gr-actions", props.view.asking !== "turn" && "gr-actions-urgent")}>
      {buttonsFor(props).map(({ tone, verb, detail, press, locked }, place) => (
        <Button
          key={place}
          tone={tone}
          class={classes("gr-action", locked && "gr-action-locked")}
          aria-disabled={!press}
          onClick={() => press?.()}
        >
          {verb}
          <small>{detail}</small>
        </Button>
      ))}
    </div>
  );
}
