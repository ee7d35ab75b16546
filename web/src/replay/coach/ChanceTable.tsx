import type { Player } from "../../game";
import { formatPercent, Name } from "../../kit";
import type { Moment } from "../../wire.gen";
import { t } from "../messages";
import { rangeOf } from "./ChanceChart";

interface Props {
  moments: readonly Moment[];
  players: readonly Player[];
}

/** The chart in words. */
export function ChanceTable({ moments, players }: Props) {
  return (
    <details>
      <summary>{t("chances.table")}</summary>
      {players.map((player, place) => (
        <table key={player.id}>
          <caption>
            <Name player={player} />
          </caption>
          <tbody>
            {moments.map(({ step, seats: { [place]: chance } }) => (
              <tr key={step}>
                <th scope="row">{t("mistake.step", { step })}</th>
                <td>{chance && formatPercent(chance.value)}</td>
                <td>{chance && rangeOf(chance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </details>
  );
}
