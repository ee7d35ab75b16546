import { explainFailure } from "../explain";
import { fetchRoom } from "../net/api";
import { Loading } from "../ui/Loading";
import { useLoaded } from "../ui/useLoaded";
import { fetchRecord } from "./film";
import { loadReel, Viewer } from "./Viewer";

/** A game that a room has finished; without a `round`, its last. */
export function RoomReplay({ code, round }: { code: string; round: number | undefined }) {
  const { value: reel, error } = useLoaded(`${code} ${round}`, async () => {
    const [room, record] = await Promise.all([fetchRoom(code), fetchRecord(code, round)]);
    return { ...(await loadReel(record)), live: room.phase === "playing" };
  });
  if (reel) return <Viewer {...reel} />;
  if (!error) return <Loading />;
  return (
    <div class="page">
      <p class="complaint" role="alert">
        {explainFailure(error)}
      </p>
    </div>
  );
}
