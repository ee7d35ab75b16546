import { type AnyGameModule, gameNamed } from "../catalog";
import type { Film, Frame } from "../wire.gen";
import { coloursOf } from "./colours";
import { castOf, fetchFilm, frameAt, stillAt } from "./film";
import { t } from "./messages";
import { OpenCards } from "./OpenCards";
import { Transport } from "./Transport";
import { usePlayhead } from "./usePlayhead";
import "./Viewer.css";

/** A film, and its game's screens to show it on. */
export interface Reel {
  film: Film;
  screens: AnyGameModule;
}

export async function loadReel(record: string | Blob): Promise<Reel> {
  const film = await fetchFilm(record);
  return { film, screens: (await gameNamed(film.game).load()).default };
}

export function Viewer({ film, screens }: Reel) {
  const playhead = usePlayhead(film.frames.length - 1);
  const frame = frameAt(film, playhead.step);
  const players = castOf(film, (seat) => t("seat", { seat }));
  const nameOf = (seat: number) => players[seat - 1]?.name ?? t("seat", { seat });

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
      <section class="viewer-scene" aria-label={t("cards")} tabIndex={0}>
        <div class="viewer-table">
          <div>
            <screens.BigScreen {...stillAt(film, playhead.step, players)} />
          </div>
        </div>
        <OpenCards film={film} frame={frame} players={players} screens={screens} />
      </section>
      <div class="viewer-desk">
        <p class="viewer-words" role="status">
          {told.join(" ") || bareMove(frame, nameOf)}
        </p>
        <Transport {...playhead} />
      </div>
    </div>
  );
}

/** For a step that its game has no sentence for. */
function bareMove({ seat, move }: Frame, nameOf: (seat: number) => string): string {
  return seat && move ? t("step.move", { name: nameOf(seat), move }) : t("step.time");
}
