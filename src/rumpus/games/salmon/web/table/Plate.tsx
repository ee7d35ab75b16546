import { Avatar, Name } from "#shell/kit";
import { cardsLeft, deckStyle } from "../cards/decks";
import { t } from "../messages";
import type { SalmonProps } from "../props";
import "./Plate.css";

type Props = Pick<SalmonProps, "view" | "players"> & { seat: number };

/** Whose deck this is, in its colour, and how near it is to empty. */
export function Plate({ view, players, seat }: Props) {
  const player = players[seat - 1];
  if (!player) return null;
  const count = cardsLeft(view, seat);
  return (
    <span class="hs-plate" style={deckStyle(view, seat)}>
      <Avatar player={player} />
      <Name player={seat === view.seat ? { name: t("you") } : player} />
      <span key={count} class="hs-plate-count" role="img" aria-label={t("left", { count })}>
        {count}
      </span>
    </span>
  );
}
