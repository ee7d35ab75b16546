import { useState } from "preact/hooks";
import { t } from "../messages";
import { Credits } from "../ui/Credits";
import { LanguageSheet } from "../ui/LanguageSheet";
import "./entry.css";

export function SmallPrint() {
  const [open, setOpen] = useState<"credits" | "language" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <p class="small-print">
        {t("start.unofficial")}
        <button type="button" class="link" onClick={() => setOpen("credits")}>
          {t("credits.title")}
        </button>
        <button type="button" class="link" onClick={() => setOpen("language")}>
          {t("language.title")}
        </button>
      </p>
      {open === "credits" && <Credits onClose={close} />}
      {open === "language" && <LanguageSheet onClose={close} />}
    </>
  );
}
