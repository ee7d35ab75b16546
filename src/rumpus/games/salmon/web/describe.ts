import { formatList } from "#shell/kit";
import { t } from "./messages";
import type { SalmonEvent } from "./types.gen";

/** Offers and burials come too fast to read out, so only matches and the end get a sentence. */
export function describe(event: SalmonEvent, nameOf: (seat: number) => string): string | null {
  const list = (seats: readonly number[]) => formatList(seats.map(nameOf));
  switch (event.kind) {
    case "matched":
      return t(event.card === "switch" ? "event.switched" : "event.matched", {
        names: list(event.seats),
      });
    case "dead_end":
    case "time_up":
      return t(`end.${event.kind}.why`);
    case "won":
      return t("event.won", { names: list(event.seats), count: event.seats.length });
    default:
      return null;
  }
}
