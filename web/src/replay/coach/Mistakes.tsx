import type { AnyGameModule } from "../../catalog";
import type { Player } from "../../game";
import { Avatar, formatList, Name } from "../../kit";
import type { Review } from "../../wire.gen";
import { t } from "../messages";
import type { Playhead } from "../usePlayhead";
import "./Mistakes.css";

interface Props {
  review: Review;
  players: readonly Player[];
  screens: AnyGameModule;
  playhead: Playhead;
}

const points = (share: number) => Math.round(share * 100);

export function Mistakes({ review, players, screens, playhead }: Props) {
  const { race, mistakes, judged, decisions } = review;
  if (race) return <p>{t("mistakes.race")}</p>;

  function inWords(move: string | null): string {
    if (move === null) return t("mistake.pass");
    const [verb = "", ...rest] = move.split(" ");
    const words = rest.filter((word) => !word.startsWith("@"));
    const names = rest.flatMap(
      (word) => players.find(({ seat }) => word === `@${seat}`)?.name ?? [],
    );
    const named = screens.nameMove?.(verb, words) ?? [verb, ...words].join(" ");
    return names.length ? t("mistake.aimed", { move: named, names: formatList(names) }) : named;
  }

  return (
    <>
      {mistakes.length === 0 ? (
        <p>{t("mistakes.none")}</p>
      ) : (
        <ol class="mistakes" aria-label={t("mistakes")}>
          {mistakes.map(({ step, seat, played, better, cost: { value, low, high } }) => {
            const player = players[seat - 1];
            return (
              <li key={`${step} ${seat}`}>
                <button
                  type="button"
                  aria-current={step === playhead.step && "step"}
                  onClick={() => playhead.seek(step)}
                >
                  <span class="mistake-who">
                    {player && <Avatar player={player} />}
                    {player && <Name player={player} />}
                    <small>{t("mistake.step", { step })}</small>
                  </span>
                  <span>{t("mistake.played", { move: inWords(played) })}</span>
                  <span>{t("mistake.better", { move: inWords(better) })}</span>
                  <small>
                    {t("mistake.cost", {
                      cost: points(value),
                      low: points(low),
                      high: points(high),
                    })}
                  </small>
                </button>
              </li>
            );
          })}
        </ol>
      )}
      <p class="review-note">
        {t("mistakes.how")} {judged < decisions && t("mistakes.some", { judged, decisions })}
      </p>
    </>
  );
}
