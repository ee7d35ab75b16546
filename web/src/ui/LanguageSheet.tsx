import { Button, Sheet } from "../kit";
import { LANGUAGES, type Language, switchLanguage } from "../kit/language";
import { t } from "../messages";
import { savedLanguage } from "../storage";

export function LanguageSheet({ onClose }: { onClose(): void }) {
  const choices = [null, ...(Object.keys(LANGUAGES) as Language[])];
  return (
    <Sheet title={t("language.title")} onClose={onClose}>
      <div class="column">
        {choices.map((code) => {
          const chosen = code === savedLanguage.get();
          return (
            <Button
              key={code}
              lang={code ?? undefined}
              tone={chosen ? "mint" : "paper"}
              aria-pressed={chosen}
              onClick={() => switchLanguage(code)}
            >
              {chosen && <span aria-hidden="true">✓</span>}
              {code ? LANGUAGES[code] : t("language.browser")}
            </Button>
          );
        })}
        <p>{t("language.modelMade")}</p>
      </div>
    </Sheet>
  );
}
