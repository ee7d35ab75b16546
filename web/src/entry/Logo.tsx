import { Avatar } from "../kit";
import { t } from "../messages";
import { Title } from "../ui/Title";
import "./Logo.css";

const MASCOT_LOOKS = [1, 5, 0, 2, 3];

/** The name, under a fanned hand of the players' animals. */
export function Logo() {
  return (
    <div class="logo">
      <div class="logo-hand">
        {MASCOT_LOOKS.map((look, place) => (
          <span key={look} class="logo-card" style={{ "--place": place }}>
            <Avatar player={{ look, bot: false }} />
          </span>
        ))}
      </div>
      <Title class="logo-name">{t("name")}</Title>
      <p class="logo-tagline">{t("start.tagline")}</p>
    </div>
  );
}
