import { useEffect } from "preact/hooks";
import { Confetti } from "../afterwards/Confetti";
import { t } from "../afterwards/messages";
import { Guessers, Notes } from "../afterwards/Notes";
import { Podium } from "../afterwards/Podium";
import { Reveal } from "../afterwards/Reveal";
import { useRecap } from "../afterwards/recap";
import { Standings } from "../afterwards/Standings";
import { type AnyGameModule, gameNamed } from "../catalog";
import { playSound } from "../kit";
import type { Room } from "../room/room";
import { FANFARE, SECRET } from "./sounds";
import "./Finale.css";

/** Nobody scrolls a television, so the standings shrink once there are more than this. */
const ROOMY_ROWS = 6;
const MOST_AWARDS = 4;

/** The winner beside the reveal, and then beside the awards and the night's scores. */
export function Finale({ room, screens }: { room: Room; screens: AnyGameModule }) {
  const { awards, showing } = useRecap(room, screens);
  const rows = room.night?.scores.length ?? 0;

  useEffect(() => {
    const { game, options } = room.settings;
    if (!gameNamed(game).isSilent?.(options)) playSound(showing ? SECRET : FANFARE);
  }, [showing?.place]);

  return (
    <main class="finale">
      <div class="finale-winner">
        <Podium room={room} />
        <Guessers room={room} />
      </div>
      {showing ? (
        <Reveal {...showing} />
      ) : (
        <>
          <Notes title={t("awards")} notes={awards.slice(0, MOST_AWARDS)} />
          <section class="finale-scores">
            <h2>{t("scores")}</h2>
            <div style={{ fontSize: `${1.1 * Math.min(1, ROOMY_ROWS / rows)}em` }}>
              <Standings room={room} />
            </div>
          </section>
        </>
      )}
      <Confetti />
    </main>
  );
}
