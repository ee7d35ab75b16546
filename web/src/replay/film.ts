// A record, as the server plays it: one frame for each step.

import type { Player, TableProps } from "../game";
import { freeLook } from "../kit/Avatar";
import { Refusal, roomUrl } from "../net/api";
import type { Film, Frame, Review } from "../wire.gen";

/** With a `seat`, the frames hold only what that seat knew. */
export async function fetchFilm(record: string | Blob, seat?: number): Promise<Film> {
  const url = seat ? `/api/replay?seat=${seat}` : "/api/replay";
  return (await accepted(fetch(url, { method: "POST", body: record }))).json();
}

export async function fetchReview(record: string | Blob): Promise<Review> {
  return (await accepted(fetch("/api/coach", { method: "POST", body: record }))).json();
}

/** Without a `round`, the last game that the room finished. */
export async function fetchRecord(code: string, round?: number): Promise<string> {
  return (
    await accepted(fetch(roomUrl(code, round ? `/record?round=${round}` : "/record")))
  ).text();
}

async function accepted(request: Promise<Response>): Promise<Response> {
  const response = await request;
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/** The players of a film. `unnamed` names those whom the record does not. */
export function castOf(film: Film, unnamed: (seat: number) => string): Player[] {
  return film.names.map((name, place) => {
    const seat = place + 1;
    const present = { connected: true, covered: false, left: false, bot: false, level: null };
    return { ...present, id: seat, seat, name: name ?? unnamed(seat), look: freeLook(seat, []) };
  });
}

export function frameAt(film: Film, step: number): Frame {
  const frame = film.frames[step];
  if (!frame) throw new RangeError(`The film has no step ${step}.`);
  return frame;
}

/** The table after a step, with no clock, nothing to animate and nothing to play. */
export function stillAt(
  film: Film,
  step: number,
  players: readonly Player[],
): TableProps<unknown, unknown> {
  const { view, serial, asked, moves } = frameAt(film, step);
  const { seat, asking } = view as { seat: number | null; asking: string | null };
  const history = film.frames.slice(0, step + 1).flatMap(({ events }) => events);
  const untimed = { deadline: null, total: null, waited: null };
  return {
    view,
    seat,
    players,
    prompt: asking === null ? null : { kind: asking, serial, asked, ...untimed },
    moves,
    history,
    caughtUp: history.length,
    lockedUntil: null,
    play: async () => false,
    wait: async () => false,
    setStaging: () => {},
  };
}
