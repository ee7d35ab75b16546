import { useId } from "preact/hooks";
import { Button } from "../kit";
import { t } from "../messages";
import type { ChoiceProps } from "./Choice";
import "./Stepper.css";

interface Props<Value> extends ChoiceProps<Value> {
  icon?: string;
  /** Small print under the question. */
  note?: string;
}

/** One answer out of a long run, a step at a time. */
export function Stepper<Value>(props: Props<Value>) {
  const { question, icon, note, values, chosen, disabled, label, onChoose } = props;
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
      {icon && <img src={icon} alt="" />}
      <div>
        <span id={heading}>{question}</span>
        {note && <small>{note}</small>}
      </div>
      {key(-1, "−", t("stepper.less", { question }))}
      <output>{label(chosen)}</output>
      {key(1, "+", t("stepper.more", { question }))}
    </fieldset>
  );
}
