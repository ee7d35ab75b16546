import { useState } from "preact/hooks";
import { CodeForm } from "../entry/CodeForm";
import { JoinPage } from "../entry/JoinPage";
import { explainFailure } from "../explain";
import { t } from "../messages";
import { fetchCatalog, fetchRoom, isUnknownRoom } from "../net/api";
import { navigate, paths } from "../route";
import { savedToken } from "../storage";
import { Loading } from "../ui/Loading";
import { Mishap, Trouble } from "../ui/Trouble";
import { useLoaded } from "../ui/useLoaded";
import { LiveRoom } from "./LiveRoom";
import type { Exit } from "./useRoom";

/** A room's door: it lets in a watcher or anyone with a token, and asks the rest for a name. */
export function RoomPage({ code, watching }: { code: string; watching: boolean }) {
  const [token, setToken] = useState(savedToken(code).get());
  const [exit, setExit] = useState<Exclude<Exit, "left"> | null>(null);
  // Loaded afresh whenever someone is back at the door, which shows who is inside.
  const { value, error } = useLoaded(`${watching} ${exit}`, () =>
    Promise.all([fetchRoom(code), fetchCatalog()]),
  );

  function enter(granted: string) {
    savedToken(code).set(granted);
    setToken(granted);
    setExit(null);
  }

  function leave(how: Exit) {
    savedToken(code).set(null);
    setToken(null);
    if (how === "left") navigate(paths.start);
    else setExit(how);
  }

  if (isUnknownRoom(error)) return <UnknownRoom code={code} />;
  if (error) return <Mishap text={explainFailure(error)} />;
  if (!value) return <Loading />;

  const [summary, catalog] = value;
  if (token === null && !watching) {
    const notice = exit === null || exit === "closed" ? null : t(`join.${exit}`);
    return <JoinPage summary={summary} notice={notice} onJoined={enter} />;
  }
  return (
    <LiveRoom summary={summary} catalog={catalog} token={watching ? null : token} onExit={leave} />
  );
}

function UnknownRoom({ code }: { code: string }) {
  return (
    <Trouble title={t("trouble.noRoom", { room: code })} text={t("trouble.checkCode")}>
      <CodeForm />
      <button type="button" class="link" onClick={() => navigate(paths.start)}>
        {t("toStart")}
      </button>
    </Trouble>
  );
}
