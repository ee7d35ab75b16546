import type { Player } from "../../game";
import { Avatar, formatPercent, Name } from "../../kit";
import type { Likelihood, Review } from "../../wire.gen";
import { t } from "../messages";
import type { Playhead } from "../usePlayhead";
import "./ChanceChart.css";

interface Props {
  review: Review;
  players: readonly Player[];
  playhead: Playhead;
}

/** A strip for each player, so that ten fit on a phone and none is told apart by colour. */
export function ChanceChart({ review, players, playhead: { step, last, seek } }: Props) {
  function seekTo(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    seek(Math.round(((event.clientX - left) / width) * last));
  }

  return (
    <ul class="chances" aria-label={t("chances")}>
      {players.map((player, place) => {
        const points = review.chances.flatMap(({ step, seats }) => {
          const chance = seats[place];
          return chance ? { step, ...chance } : [];
        });
        const trace = (edge: keyof Likelihood) =>
          points.map((point) => `${point.step},${1 - point[edge]}`);
        const now = readAt(points, step);
        return (
          <li key={player.id}>
            <p>
              <Avatar player={player} />
              <Name player={player} />
            </p>
            {now && (
              <p class="chances-now">
                {formatPercent(now.value)} <small>{rangeOf(now)}</small>
              </p>
            )}
            <svg
              viewBox={`0 0 ${last} 1`}
              preserveAspectRatio="none"
              aria-hidden="true"
              onPointerUp={seekTo}
            >
              <path class="chances-half" d={`M0 0.5H${last}`} />
              <polygon points={[...trace("high"), ...trace("low").reverse()].join(" ")} />
              <polyline points={trace("value").join(" ")} />
              <path class="chances-playhead" d={`M${step} 0V1`} />
            </svg>
          </li>
        );
      })}
    </ul>
  );
}

/** What the lines show at a step, which may lie between two that were measured. */
function readAt(points: (Likelihood & { step: number })[], step: number): Likelihood | undefined {
  const next = points.findIndex((point) => point.step >= step);
  const [before, after] = [points[next - 1], points[next]];
  if (!before || !after || after.step === step) return after;
  const along = (step - before.step) / (after.step - before.step);
  const mix = (edge: keyof Likelihood) => before[edge] + along * (after[edge] - before[edge]);
  return { value: mix("value"), low: mix("low"), high: mix("high") };
}

/** Empty for a certainty. */
export function rangeOf({ low, high }: Likelihood): string {
  return low < high ? t("range", { low: formatPercent(low), high: formatPercent(high) }) : "";
}
