import popper from "icon:noto/party-popper";
import robot from "icon:noto/robot";
import { useState } from "preact/hooks";
import type { Game } from "../catalog";
import { Button } from "../kit";
import { PracticePage } from "../lazyScreens";
import { t } from "../messages";
import { navigate, paths } from "../route";
import { GamePicker } from "../ui/GamePicker";
import { usePalette } from "../ui/usePalette";
import { CodeForm } from "./CodeForm";
import { Complaint } from "./Complaint";
import { Logo } from "./Logo";
import { openBotGame } from "./openRoom";
import { SmallPrint } from "./SmallPrint";
import { useAttempt } from "./useAttempt";
import { useChosenGame } from "./useChosenGame";
import "./entry.css";

export function StartPage() {
  const { attempt, busy, complaint } = useAttempt();
  const [game, chooseGame] = useChosenGame();
  const playNow = () => attempt(async () => navigate(paths.room(await openBotGame(game))));
  const [practising, setPractising] = useState(false);

  if (practising) return <Practising game={game} onDone={() => setPractising(false)} />;
  return (
    <main class="page">
      <div class="entry">
        <div class="column">
          <Logo />
          <GamePicker chosen={game} onChoose={chooseGame} />
        </div>
        <div class="column">
          <Button size="large" onClick={() => navigate(paths.host)}>
            <img src={popper} alt="" />
            {t("start.host")}
          </Button>
          <Button tone="sky" aria-disabled={busy} onClick={playNow}>
            <img src={robot} alt="" />
            {t("start.playNow")}
          </Button>
          <Complaint text={complaint} />
          <CodeForm />
        </div>
      </div>
      <p>
        <button type="button" class="link" onClick={() => setPractising(true)}>
          {t("practice.open")}
        </button>
        <button type="button" class="link" onClick={() => navigate(paths.replayFile)}>
          {t("start.replay")}
        </button>
      </p>
      <SmallPrint />
    </main>
  );
}

/** In a room the page already has the game's colours. Here it takes them for the practice. */
function Practising({ game, onDone }: { game: Game; onDone(): void }) {
  usePalette(game.palette);
  return <PracticePage game={game.name} onDone={onDone} />;
}
