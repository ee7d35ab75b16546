import { useState } from "preact/hooks";
import { type AnyGameModule, gameNamed } from "../catalog";
import { Button } from "../kit";
import type { Film, Frame } from "../wire.gen";
import { Coach } from "./coach/Coach";
import { useReview } from "./coach/useReview";
import { coloursOf } from "./colours";
import { castOf, fetchFilm, frameAt, stillAt } from "./film";
import { t } from "./messages";
import { OpenCards } from "./OpenCards";
import { Transport } from "./Transport";
import { usePlayhead } from "./usePlayhead";
import "./Viewer.css";

/** A film, and its game's screens to show it on. */
export interface Reel {
  record: string | Blob;
  film: Film;
  screens: AnyGameModule;
}

export async function loadReel(record: string | Blob): Promise<Reel> {
  const film = await fetchFilm(record);
  return { record, film, screens: (await gameNamed(film.game).load()).default };
}

interface Props extends Reel {
  /** Its room is playing, so there is no coach. */
  live?: boolean;
}

export function Viewer({ record, film, screens, live }: Props) {
  const [coaching, setCoaching] = useState(false);
  const review = useReview(record);
  const playhead = usePlayhead(film.frames.length - 1);
  const frame = frameAt(film, playhead.step);
  const players = castOf(film, (seat) => t("seat", { seat }));
  const nameOf = (seat: number) => players[seat - 1]?.name ?? t("seat", { seat });

  function toggleCoach() {
    if (!coaching && !review.review) review.ask();
    setCoaching(!coaching);
  }

  const told = frame.events.flatMap(
    (event) =>
      screens.describe(event, nameOf, frame.view) ??
      screens.caption?.(event, nameOf, frame.view) ??
      [],
  );
  if (playhead.step === 0) told.unshift(t("step.deal"));
  return (
    <div class="viewer" style={coloursOf(film.game)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it. */}
      <section class="viewer-scene" aria-label={t(coaching ? "coach" : "cards")} tabIndex={0}>
        {coaching && <Coach {...review} players={players} screens={screens} playhead={playhead} />}
        <div class="viewer-table">
          <div>
            <screens.BigScreen {...stillAt(film, playhead.step, players)} />
          </div>
        </div>
        {!coaching && <OpenCards film={film} frame={frame} players={players} screens={screens} />}
      </section>
      <div class="viewer-desk">
        <div class="viewer-line">
          <p class="viewer-words" role="status">
            {told.join(" ") || bareMove(frame, nameOf)}
          </p>
          {film.winners.length > 0 && !live && (
            <Button
              tone={coaching ? "mint" : "sun"}
              size="small"
              aria-pressed={coaching}
              onClick={toggleCoach}
            >
              {t("coach")}
            </Button>
          )}
        </div>
        <Transport {...playhead} />
      </div>
    </div>
  );
}

/** For a step that its game has no sentence for. */
function bareMove({ seat, move }: Frame, nameOf: (seat: number) => string): string {
  return seat && move ? t("step.move", { name: nameOf(seat), move }) : t("step.time");
}
