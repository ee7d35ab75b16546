import phone from "icon:noto/mobile-phone-with-arrow";
import robot from "icon:noto/robot";
import { useEffect } from "preact/hooks";
import { Button } from "../kit";
import { t } from "../messages";
import { type Ask, isCovered, isHost, playerName, type Room } from "./room";
import "./Banners.css";

interface Props {
  room: Room;
  ask: Ask;
}

/** What needs an answer from this player, without stopping their game. */
export function Banners({ room, ask }: Props) {
  return (
    <div class="banners" aria-live="assertive">
      {isCovered(room) && !room.paused && <Covered ask={ask} />}
      <SeatRequest room={room} ask={ask} />
    </div>
  );
}

function Covered({ ask }: { ask: Ask }) {
  const takeBack = () => ask({ type: "back" });

  useEffect(() => {
    const shown = new AbortController();
    for (const sign of ["pointerup", "keydown"]) {
      window.addEventListener(sign, takeBack, { capture: true, once: true, signal: shown.signal });
    }
    return () => shown.abort();
  }, []);

  return (
    <section class="banner" aria-label={t("covered")}>
      <img src={robot} alt="" />
      <p>
        <b>{t("cover.title")}</b> {t("cover.how")}
      </p>
      <div>
        <Button tone="mint" size="small" onClick={takeBack}>
          {t("cover.back")}
        </Button>
      </div>
    </section>
  );
}

function SeatRequest({ room, ask }: Props) {
  const claim = room.claims.find(({ player }) => isHost(room) || player === room.you);
  if (!claim) return null;
  const answer = (allow: boolean) => ask({ type: "claim", claim: claim.id, allow });
  const name = playerName(room, claim.player) ?? "";
  return (
    <section key={claim.id} class="banner" aria-label={t("claim.title")}>
      <img src={phone} alt="" />
      <p>
        <b>{t("claim.title")}</b>{" "}
        {claim.player === room.you ? t("claim.yours") : t("claim.theirs", { name })}
      </p>
      <div>
        <Button tone="paper" size="small" onClick={() => answer(false)}>
          {t("claim.deny")}
        </Button>
        <Button tone="mint" size="small" onClick={() => answer(true)}>
          {t("claim.allow")}
        </Button>
      </div>
    </section>
  );
}
