import { t } from "../messages";
import type { SalmonProps } from "../props";
import { Plate } from "./Plate";
import "./Race.css";

/** How everyone is doing, without their cards: in one room, those have to be shouted. */
export function Race({ view, players }: SalmonProps) {
  return (
    <ul class="hs-race" aria-label={t("players")}>
      {view.order.map((seat) => (
        <li key={seat} data-seat={seat}>
          <Plate view={view} players={players} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
