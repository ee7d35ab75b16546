import { Sheet } from "../kit";
import { t } from "../messages";
import "./Credits.css";

export function Credits({ onClose }: { onClose(): void }) {
  return (
    <Sheet title={t("credits.title")} onClose={onClose}>
      <div class="credits">
        <p>{t("credits.unofficial")}</p>
        <p>{t("credits.pictures")}</p>
        <p>{t("credits.fonts")}</p>
        <a href="/assets/licences.txt" target="_blank" rel="noopener">
          {t("credits.licences")}
        </a>
      </div>
    </Sheet>
  );
}
