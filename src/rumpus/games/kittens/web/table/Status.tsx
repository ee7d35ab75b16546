import { ClockBar, classes } from "#shell/kit";
import { describe } from "../describe";
import { instruction } from "../guidance";
import { t } from "../messages";
import type { KittensProps } from "../props";
import { namesOf } from "../seating";
import "./Status.css";

/** What just happened, what to do now, and how long there is to do it. */
export function Status({ view, players, prompt, moves, history }: KittensProps) {
  const nameOf = namesOf(players);
  // The instruction already says whose turn it is.
  const latest = history.filter(({ kind }) => kind !== "turn_began").at(-1);
  return (
    <div class={classes("ek-status", moves.length > 0 && "ek-status-yours")}>
      <p class="ek-status-news">{latest ? describe(latest, nameOf) : t("now.start")}</p>
      <p class="ek-status-now" role="status">
        {instruction(view, moves, nameOf)}
      </p>
      <ClockBar prompt={prompt} class="ek-status-clock" />
    </div>
  );
}
