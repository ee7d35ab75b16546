import blast from "icon:noto/collision";
import { useEffect, useRef, useState } from "preact/hooks";
import { useEvents } from "#shell/game";
import { classes, prefersReducedMotion } from "#shell/kit";
import { Card } from "../cards/Card";
import { t } from "../messages";
import type { KittensProps } from "../props";
import "./KittenReveal.css";

const REVEAL_MS = 3000;
/** From the kitten turning over to the Defuse or the blast. */
export const BEAT_MS = 1300;

interface Reveal {
  id: number;
  seat: number;
  defused: boolean;
}

/** The kitten that is being staged, if any, and a way to cut it short. */
export function useReveal(props: KittensProps): [Reveal | null, () => void] {
  const [reveal, setReveal] = useState<Reveal | null>(null);
  const { setStaging, history } = props;

  function stage(next: Reveal | null) {
    setReveal(next);
    setStaging(next !== null);
  }

  useEvents(props, (events) => {
    for (const event of events) {
      if (event.kind === "defused" || event.kind === "exploded") {
        stage({ id: history.length, seat: event.seat, defused: event.kind === "defused" });
      } else if (event.kind === "played") {
        stage(null); // There is a card to Nope, and everyone has to see it.
      }
    }
  });

  useEffect(() => {
    if (!reveal) return undefined;
    const timer = setTimeout(() => stage(null), REVEAL_MS);
    return () => clearTimeout(timer);
  }, [reveal]);

  return [reveal, () => stage(null)];
}

/** The viewer's cards, or `null` once they are out. A doomed hand stays until the blast. */
export function useHandUntilBlast({ view, seat }: KittensProps): string[] | null {
  const alive = seat !== null && view.alive.includes(seat);
  const [gone, setGone] = useState(!alive);
  const hand = useRef(view.hand);
  if (alive) hand.current = view.hand;

  useEffect(() => {
    if (alive) return undefined;
    const timer = setTimeout(() => setGone(true), prefersReducedMotion() ? 0 : BEAT_MS);
    return () => clearTimeout(timer);
  }, [alive]);

  return gone ? null : hand.current;
}

interface Props {
  /** Who drew it; `null` for the viewer. */
  name: string | null;
  defused: boolean;
  onSkip(): void;
}

/** The reveal, a beat, then the Defuse or the blast. It leaves the hand and the buttons free. */
export function KittenReveal({ name, defused, onSkip }: Props) {
  return (
    <div
      class={classes("ek-reveal", defused ? "ek-reveal-defused" : "ek-reveal-exploded")}
      style={{ "--beat": `${BEAT_MS}ms` }}
    >
      <p class="ek-reveal-who">{name === null ? t("reveal.you") : t("reveal.them", { name })}</p>
      <div class="ek-reveal-scene">
        <div class="ek-reveal-kitten">
          <Card card="kitten" />
        </div>
        <div class="ek-reveal-fate">
          {defused ? <Card card="defuse" /> : <img src={blast} alt="" />}
        </div>
        <p class="ek-reveal-word">{t(defused ? "reveal.defused" : "reveal.exploded")}</p>
      </div>
      <button type="button" class="ek-reveal-skip" aria-label={t("reveal.skip")} onClick={onSkip} />
    </div>
  );
}
