// The three questions that a play can raise: how, on whom, and for which card.

import type { Player } from "#shell/game";
import { Avatar, Button, Name } from "#shell/kit";
import { Card } from "../cards/Card";
import { ALL_CARDS, cardName } from "../cards/deck";
import { t } from "../messages";
import { type Play, splitBy } from "../plays";
import { seatedAfter } from "../seating";
import type { KittensView } from "../types.gen";
import "./Choices.css";

interface Props {
  plays: readonly Play[];
  /** Called with the plays that fit the answer. */
  onChoose(plays: readonly Play[]): void;
}

export function ActionChoice({ plays, receiver, onChoose }: Props & { receiver: string }) {
  return (
    <div class="ek-choices">
      {splitBy(plays, "action").map(([action, fitting]) =>
        action === "pair" || action === "triple" ? (
          <Button key={action} tone="sky" class="ek-choice" onClick={() => onChoose(fitting)}>
            {t(`choose.${action}`)}
            <small>{t(`choose.${action}.does`)}</small>
          </Button>
        ) : (
          <Button key={action} tone="mint" class="ek-choice" onClick={() => onChoose(fitting)}>
            {action === "give"
              ? t("choose.give", { name: receiver })
              : t("choose.play", { card: cardName(action) })}
          </Button>
        ),
      )}
    </div>
  );
}

interface TargetProps extends Props {
  view: KittensView;
  players: readonly Player[];
}

export function TargetChoice({ plays, view, players, onChoose }: TargetProps) {
  const byTarget = new Map(splitBy(plays, "target"));
  return (
    <div class="ek-choices">
      {seatedAfter(view.seat, players).map(({ seat, player }) => {
        const fitting = byTarget.get(seat);
        return (
          fitting && (
            <Button key={seat} tone="sky" class="ek-choice" onClick={() => onChoose(fitting)}>
              <Avatar player={player} />
              <Name player={player} />
              <small>{t("cards", { count: view.hand_sizes[seat - 1] ?? 0 })}</small>
            </Button>
          )
        );
      })}
    </div>
  );
}

export function NamedChoice({ plays, onChoose }: Props) {
  const byName = new Map(splitBy(plays, "named"));
  return (
    <div class="ek-spread">
      {ALL_CARDS.map((card) => {
        const fitting = byName.get(card);
        return (
          fitting && (
            <button key={card} type="button" onClick={() => onChoose(fitting)}>
              <Card card={card} />
            </button>
          )
        );
      })}
    </div>
  );
}
