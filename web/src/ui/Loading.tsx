import { t } from "../messages";
import "./Loading.css";

export function Loading() {
  return (
    <p class="loading" role="status">
      {t("loading")}
    </p>
  );
}
