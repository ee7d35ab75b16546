import { Avatar } from "../kit";
import { t } from "../messages";
import { Title } from "../ui/Title";
import "./Logo.css";

const MASCOT_IDS = [2, 6, 1, 3, 4];

/** The name, under a fanned hand of the players' animals. */
export function Logo() {
  return (
    <div class="logo">
      <div class="logo-hand">
        {MASCOT_IDS.map((id, place) => (
          <span key={id} class="logo-card" style={{ "--place": place }}>
            <Avatar player={{ id, bot: false }} />
          </span>
        ))}
      </div>
      <Title class="logo-name">{t("name")}</Title>
      <p class="logo-tagline">{t("start.tagline")}</p>
    </div>
  );
}
