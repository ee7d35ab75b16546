import { explainFailure } from "../explain";
import { Button, Name, Sheet } from "../kit";
import { t } from "../messages";
import { claimSeat, fetchRoom } from "../net/api";
import { useLoaded } from "../ui/useLoaded";
import { Complaint } from "./Complaint";
import { useAttempt } from "./useAttempt";

interface Props {
  room: string;
  onClaimed(token: string): void;
  onClose(): void;
}

/** Someone on a new phone says whose seat is theirs. */
export function ClaimSheet({ room, onClaimed, onClose }: Props) {
  const { value: summary, error } = useLoaded(room, () => fetchRoom(room));
  const { attempt, complaint } = useAttempt();
  const claim = (player: number) =>
    attempt(async () => onClaimed((await claimSeat(room, { player })).token));

  return (
    <Sheet title={t("claim.who")} onClose={onClose}>
      <div class="column">
        <p>{t("claim.how")}</p>
        <Complaint text={error ? explainFailure(error) : complaint} />
        {Object.entries(summary?.people ?? {}).map(([id, name]) => (
          <Button key={id} tone="sky" onClick={() => claim(Number(id))}>
            <Name player={{ name }} />
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
