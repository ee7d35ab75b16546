import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../kit";
import "./Choice.css";

export interface ChoiceProps<Value> {
  question: string;
  values: readonly Value[];
  chosen: Value;
  label(value: Value): ComponentChildren;
  onChoose(value: Value): void;
  disabled?: boolean;
  class?: string;
}

/** One answer out of a few, as a row of keys. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { question, values, chosen, label, onChoose } = props;
  const group = useId();
  return (
    <fieldset class={classes("choice", props.class)} disabled={props.disabled}>
      <legend>{question}</legend>
      <div class="choice-keys">
        {values.map((value) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <span class="choice-key">{label(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
