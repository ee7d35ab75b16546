import type { AnyGameModule } from "../catalog";
import { t } from "../messages";
import type { Room } from "./room";

/** Some of the room's events, as sentences. */
export function tell(events: readonly unknown[], room: Room, screens: AnyGameModule): string[] {
  const nameOf = (seat: number) => room.players[seat - 1]?.name ?? t("room.seat", { seat });
  return events.flatMap((event) => screens.describe(event, nameOf, room.view) ?? []);
}
