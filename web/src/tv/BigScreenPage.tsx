import { explainFailure } from "../explain";
import { fetchRoom } from "../net/api";
import { Loading } from "../ui/Loading";
import { Mishap } from "../ui/Trouble";
import { useLoaded } from "../ui/useLoaded";
import { Show } from "./Show";

/** A room on a television. */
export function BigScreenPage({ code }: { code: string }) {
  const { value: summary, error } = useLoaded(code, () => fetchRoom(code));
  if (error) return <Mishap text={explainFailure(error)} />;
  return summary ? <Show summary={summary} /> : <Loading />;
}
