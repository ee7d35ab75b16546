import { t } from "../messages";
import { roomUrl } from "../net/api";
import "./Invitation.css";

export function Invitation({ code, joinUrl }: { code: string; joinUrl: string }) {
  return (
    <div class="invitation">
      <img src={roomUrl(code, "/qr.svg")} alt={t("invite.qr", { url: joinUrl })} />
      <div>
        <h2>{t("invite.scan")}</h2>
        <p class="invitation-how">{t("invite.orType")}</p>
        <p class="invitation-address">{new URL(joinUrl).host}</p>
        <p class="invitation-code">
          {[...code].map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
      </div>
    </div>
  );
}
