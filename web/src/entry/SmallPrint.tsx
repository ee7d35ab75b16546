import { useState } from "preact/hooks";
import { t } from "../messages";
import { Credits } from "../ui/Credits";
import "./entry.css";

export function SmallPrint() {
  const [showingCredits, setShowingCredits] = useState(false);
  return (
    <>
      <p class="small-print">
        {t("start.unofficial")}
        <button type="button" class="link" onClick={() => setShowingCredits(true)}>
          {t("credits.title")}
        </button>
      </p>
      {showingCredits && <Credits onClose={() => setShowingCredits(false)} />}
    </>
  );
}
