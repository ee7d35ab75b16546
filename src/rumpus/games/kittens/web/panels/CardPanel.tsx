import { useState } from "preact/hooks";
import { namesOf } from "#shell/kit";
import { Card } from "../cards/Card";
import { cardEffect, cardName } from "../cards/deck";
import { isPaused, whyUnplayable } from "../guidance";
import { t } from "../messages";
import { type Play, playsOf } from "../plays";
import type { KittensProps } from "../props";
import { ActionChoice, NamedChoice, TargetChoice } from "./Choices";
import { Panel } from "./Panel";
import "./CardPanel.css";

interface Props extends KittensProps {
  card: string;
  onClose(): void;
}

/** Says what a card does, then narrows its legal plays, a question at a time, down to one. */
export function CardPanel({ card, view, players, prompt, moves, play, onClose }: Props) {
  const [narrowed, setNarrowed] = useState<readonly Play[]>([]);
  const remaining = narrowed.filter(({ move }) => moves.includes(move));
  const nameOf = namesOf(players);

  function choose(plays: readonly Play[]) {
    const [first, ...others] = plays;
    if (first && others.length === 0) play(first.move);
    else setNarrowed(plays);
  }

  const target = remaining[0]?.target;
  if (remaining.some((other) => other.target !== target)) {
    return (
      <Panel title={t("choose.target")} onClose={onClose}>
        <TargetChoice plays={remaining} view={view} players={players} onChoose={choose} />
      </Panel>
    );
  }
  if (target) {
    return (
      <Panel title={t("choose.named", { name: nameOf(target) })} onClose={onClose}>
        <NamedChoice plays={remaining} onChoose={choose} />
      </Panel>
    );
  }

  const plays = playsOf(card, moves);
  return (
    <Panel title={cardName(card)} class="ek-inspect" onClose={onClose}>
      <div class="ek-inspect-card" aria-hidden="true">
        <Card card={card} />
      </div>
      <p>{cardEffect(card)}</p>
      {plays.length > 0 ? (
        <ActionChoice plays={plays} receiver={nameOf(view.turn)} onChoose={choose} />
      ) : (
        <p class="ek-inspect-why">
          {isPaused({ view, prompt }) ? t("now.paused") : whyUnplayable(card, view)}
        </p>
      )}
    </Panel>
  );
}
