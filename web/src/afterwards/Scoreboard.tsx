import { gameNamed } from "../catalog";
import { formatList } from "../kit";
import type { Room } from "../room/room";
import { Emblem } from "../ui/Emblem";
import { t } from "./messages";
import { ReplayButton } from "./ReplayButton";
import { Standings } from "./Standings";
import "./Scoreboard.css";

/** The night so far: who has won what, and each finished game with its replay. */
export function Scoreboard({ room }: { room: Room }) {
  const results = room.night?.results ?? [];
  if (results.length === 0) return <p>{t("scores.none")}</p>;
  return (
    <div class="scoreboard">
      <Standings room={room} />
      <h3>{t("results")}</h3>
      <ol class="results" aria-label={t("results")}>
        {[...results].reverse().map(({ round, game: name, winners }) => {
          const game = gameNamed(name);
          return (
            <li key={round}>
              <Emblem game={game} />
              <p>
                {game.title()}{" "}
                <small>
                  {t("results.won", { names: formatList(winners), count: winners.length })}
                </small>
              </p>
              <ReplayButton
                code={room.room}
                round={round}
                label={t("replay.round", { round })}
                iconOnly
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
