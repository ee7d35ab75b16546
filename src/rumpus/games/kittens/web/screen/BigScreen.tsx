import { formatPercent, namesOf } from "#shell/kit";
import { t } from "../messages";
import type { KittensProps } from "../props";
import { useSounds } from "../sounds";
import { Heap } from "../table/Discards";
import { DrawPile } from "../table/DrawPile";
import { useFlights } from "../table/flights";
import { KittenReveal, useReveal } from "../table/KittenReveal";
import { Seats } from "../table/Seats";
import { Status } from "../table/Status";
import { TugOfWar } from "./TugOfWar";
import "./BigScreen.css";

export function BigScreen(props: KittensProps) {
  const { view, players } = props;
  useSounds(props);
  const table = useFlights(props);
  const [reveal, endReveal] = useReveal(props);
  const contested = view.asking === "nope" ? view.pending : null;

  return (
    <div ref={table} class="ek-screen">
      <div class="ek-screen-felt">
        {contested ? (
          <TugOfWar pending={contested} players={players} />
        ) : (
          <>
            <DrawPile view={view} />
            {view.asking !== null && <Odds risk={view.risk} />}
          </>
        )}
        <div class="ek-stack">
          <Heap cards={view.discard} />
          <p class="ek-stack-caption">{t("discards.label")}</p>
        </div>
      </div>
      <Seats {...props} />
      <Status {...props} />
      {reveal && (
        <KittenReveal
          key={reveal.id}
          name={namesOf(players)(reveal.seat)}
          defused={reveal.defused}
          onSkip={endReveal}
        />
      )}
    </div>
  );
}

function Odds({ risk }: { risk: number }) {
  return (
    <p class="ek-odds" style={{ "--risk": risk }}>
      <strong key={risk}>{formatPercent(risk)}</strong>
      {t("screen.risk")}
    </p>
  );
}
