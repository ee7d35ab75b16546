import { ClockBar, classes, type NameOf } from "#shell/kit";
import { cardEffect, cardName } from "../cards/words";
import { describe } from "../describe";
import { instruction, type Situation } from "../guidance";
import { t } from "../messages";
import type { GrenadeProps } from "../props";
import "./Status.css";

/** What the rest of the table already shows. */
const ROUTINE = ["turn_began", "drew", "reshuffled"];

type Props = GrenadeProps & Situation & { nameOf: NameOf };

/** What just happened or what the picked card does, then what to do and how long there is. */
export function Status(props: Props) {
  const { prompt, moves, locked, nameOf } = props;
  return (
    <div class={classes("gr-status", moves.length > 0 && !locked && "gr-status-yours")}>
      <p class="gr-status-news">{news(props)}</p>
      <p class="gr-status-now" role="status">
        {instruction(props, nameOf)}
      </p>
      <ClockBar prompt={prompt} class="gr-status-clock" />
    </div>
  );
}

function news({ plan: { card }, history, nameOf }: Props): string {
  if (card) return t("card.explained", { card: cardName(card), effect: cardEffect(card) });
  const latest = history.filter(({ kind }) => !ROUTINE.includes(kind)).at(-1);
  return (latest && describe(latest, nameOf)) ?? t("now.start");
}
