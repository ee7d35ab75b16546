// Refusals in the player's words.

import { t } from "./messages";
import { Refusal } from "./net/api";
import type { Problem } from "./wire.gen";

/** The refusals of ordinary play have messages of their own. The rest keep the server's. */
export function explain({ cause, reason, values: { max = "" } }: Problem): string {
  switch (cause) {
    case "name_empty":
      return t("refused.nameEmpty");
    case "name_long":
      return t("refused.nameLong", { max });
    case "no_room":
      return t("refused.noRoom");
    case "room_full":
      return t("refused.roomFull", { max });
    case "stale":
      return t("refused.stale");
    default:
      return reason;
  }
}

/** For a call to the server that threw. */
export function explainFailure(error: unknown): string {
  return error instanceof Refusal ? explain(error.problem) : t("trouble.unreachable");
}
