import { useId } from "preact/hooks";
import { Button } from "../kit";
import { t } from "../messages";
import type { ChoiceProps } from "./Choice";
import "./Stepper.css";

/** One answer out of a long run, a step at a time. */
export function Stepper<Value>(props: ChoiceProps<Value>) {
  const { question, icon, values, chosen, disabled, label, onChoose } = props;
  const heading = useId();

  function key(step: number, sign: string, name: string) {
    const next = values[values.indexOf(chosen) + step];
    return (
      <Button
        size="small"
        aria-label={name}
        aria-disabled={next === undefined}
        onClick={() => next !== undefined && onChoose(next)}
      >
        {sign}
      </Button>
    );
  }

  return (
    <fieldset class="stepper" aria-labelledby={heading} disabled={disabled}>
      {icon && <img class="choice-icon" src={icon} alt="" />}
      <span id={heading}>{question}</span>
      {key(-1, "−", t("stepper.less", { question }))}
      <output>{label(chosen)}</output>
      {key(1, "+", t("stepper.more", { question }))}
    </fieldset>
  );
}
