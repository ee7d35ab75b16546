import { classes } from "#shell/kit";
import { t } from "../messages";
import type { KittensProps } from "../props";
import "./Direction.css";

/** Which way play goes. It stays out of sight until a Reverse has made that a question. */
export function Direction({ view, history }: KittensProps) {
  const backwards = view.direction < 0;
  if (!backwards && !history.some(({ kind }) => kind === "reversed")) return null;
  return (
    <p key={view.direction} class={classes("ek-direction", backwards && "ek-direction-back")}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M19 9a7.5 7.5 0 1 0 .3 5M20 3.5V9h-5.5" />
      </svg>
      {t(backwards ? "direction.back" : "direction.forward")}
    </p>
  );
}
