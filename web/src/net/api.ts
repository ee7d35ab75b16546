// The server's HTTP routes.

import type {
  Admission,
  Catalog,
  NewClaim,
  NewPlayer,
  NewPreview,
  NewRoom,
  Preview,
  Problem,
  RoomSummary,
} from "../wire.gen";

/** The server said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

export function isUnknownRoom(error: unknown): boolean {
  return error instanceof Refusal && error.problem.cause === "no_room";
}

export function roomUrl(code: string, part = ""): string {
  return `/api/rooms/${encodeURIComponent(code)}${part}`;
}

export const fetchCatalog = () => call<Catalog>("/api/catalog");
export const fetchRoom = (code: string) => call<RoomSummary>(roomUrl(code));
export const fetchPreview = (setUp: NewPreview) => call<Preview>("/api/preview", setUp);
export const createRoom = (room: NewRoom) => call<Admission>("/api/rooms", room);
export const joinRoom = (code: string, player: NewPlayer) =>
  call<Admission>(roomUrl(code, "/players"), player);
export const claimSeat = (code: string, claim: NewClaim) =>
  call<Admission>(roomUrl(code, "/claims"), claim);

async function call<Answer>(url: string, body?: object): Promise<Answer> {
  const response = await fetch(
    url,
    body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    },
  );
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}
