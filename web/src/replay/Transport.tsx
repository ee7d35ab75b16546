import { Button } from "../kit";
import { t } from "./messages";
import type { Playhead } from "./usePlayhead";
import "./Transport.css";

const SHAPES = {
  first: "M4 4h3v16H4zM20 4v16L8 12z",
  previous: "M16 3l2.5 2.5L12 12l6.5 6.5L16 21l-9-9z",
  play: "M7 3v18l14-9z",
  pause: "M5 4h5v16H5zM14 4h5v16h-5z",
  next: "M8 3L5.5 5.5 12 12l-6.5 6.5L8 21l9-9z",
  last: "M17 4h3v16h-3zM4 4v16l12-8z",
};

/** The slider and the buttons that move a playhead. */
export function Transport({ step, last, playing, seek, toggle }: Playhead) {
  const place = t("step.place", { step, last });
  return (
    <div class="transport">
      <div class="transport-track">
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t("step")}
          aria-valuetext={place}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{place}</span>
      </div>
      <div class="transport-keys">
        <Key name="first" spent={step === 0} onClick={() => seek(0)} />
        <Key name="previous" spent={step === 0} onClick={() => seek(step - 1)} />
        <Key name={playing ? "pause" : "play"} tone="mint" spent={last === 0} onClick={toggle} />
        <Key name="next" spent={step === last} onClick={() => seek(step + 1)} />
        <Key name="last" spent={step === last} onClick={() => seek(last)} />
      </div>
    </div>
  );
}

interface KeyProps {
  name: keyof typeof SHAPES;
  tone?: "paper" | "mint";
  /** It can do nothing now, but keeps the focus. */
  spent: boolean;
  onClick(): void;
}

function Key({ name, tone = "paper", spent, onClick }: KeyProps) {
  return (
    <Button tone={tone} size="small" aria-label={t(name)} aria-disabled={spent} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[name]} />
      </svg>
    </Button>
  );
}
