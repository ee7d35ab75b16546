import { t } from "../messages";
import { paths } from "../route";

/** In a tab of its own, so that this one keeps its seat. */
export function BigScreenLink({ code }: { code: string }) {
  return (
    <a
      class="button button-paper button-small"
      href={paths.bigScreen(code)}
      target="_blank"
      rel="noopener"
    >
      {t("bigScreen.open")}
    </a>
  );
}
