import phone from "icon:noto/mobile-phone-with-arrow";
import { Button } from "../kit";
import { t } from "../messages";
import { Title } from "../ui/Title";
import { playerName, type Room } from "./room";

/** A new phone waits here until somebody lets it have its seat. */
export function Claiming({ room, onCancel }: { room: Room; onCancel(): void }) {
  const claim = room.claims.find(({ id }) => id === room.claiming);
  const name = playerName(room, claim?.player ?? null) ?? "";
  return (
    <main class="page">
      <div class="welcome">
        <img src={phone} alt="" />
        <Title>{t("claim.waiting")}</Title>
        <p>{t("claim.waitingFor", { name })}</p>
      </div>
      <Button tone="paper" onClick={onCancel}>
        {t("cancel")}
      </Button>
    </main>
  );
}
