import { useState } from "preact/hooks";
import { gameNamed } from "../catalog";
import { formatList } from "../kit";
import { t } from "../messages";
import { joinRoom } from "../net/api";
import { navigate, paths } from "../route";
import { Emblem } from "../ui/Emblem";
import { Title } from "../ui/Title";
import { usePalette } from "../ui/usePalette";
import type { RoomSummary } from "../wire.gen";
import { ClaimSheet } from "./ClaimSheet";
import { Complaint } from "./Complaint";
import { NameForm } from "./NameForm";
import { SmallPrint } from "./SmallPrint";
import "./entry.css";

interface Props {
  summary: RoomSummary;
  /** Why someone who had a seat is back at the door. */
  notice: string | null;
  onJoined(token: string): void;
}

export function JoinPage({ summary, notice, onJoined }: Props) {
  const { room, names, phase } = summary;
  const game = gameNamed(summary.game);
  const [claiming, setClaiming] = useState(false);
  usePalette(game.palette);
  const join = async (name: string) => onJoined((await joinRoom(room, { name })).token);

  return (
    <main class="page">
      <Complaint text={notice} />
      <div class="entry">
        <div class="welcome">
          <Emblem game={game} />
          <Title>{game.title()}</Title>
          <p>
            {names.length > 0 &&
              t("join.company", { count: names.length, names: formatList(names), room })}{" "}
            {phase === "playing" && t("join.late")}
          </p>
        </div>
        <NameForm action={t("join.enter")} onSubmit={join} />
      </div>
      <p>
        <button type="button" class="link" onClick={() => setClaiming(true)}>
          {t("claim.open")}
        </button>
        <button type="button" class="link" onClick={() => navigate(paths.watch(room))}>
          {t("join.watch")}
        </button>
      </p>
      <SmallPrint />
      {claiming && (
        <ClaimSheet room={room} onClaimed={onJoined} onClose={() => setClaiming(false)} />
      )}
    </main>
  );
}
