import { t } from "./messages";
import { Refusal } from "./net/api";

/** What to tell a player about a call to the server that failed. */
export function explainFailure(error: unknown): string {
  return error instanceof Refusal ? error.problem.reason : t("trouble.unreachable");
}
